/** A terminal whose input is these lines. `output` is what a pipe would get; `transcript` has the typing too. */
export function scripted(lines) {
  const untyped = [...lines];
  return {
    isInteractive: false,
    output: '',
    transcript: '',
    write(text) {
      this.output += text;
      this.transcript += text;
    },
    async ask(prompt) {
      this.write(prompt);
      if (untyped.length > 0) this.transcript += `«${untyped[0]}»\n`;
      return untyped.shift();
    },
  };
}

// An expectation is { outcome, isPrivate, says, never, buttons, followUp, verify }: see `checkAnswer`.

export class Refusal {
  constructor(sentence) {
    this.expectation = { outcome: 'refused', isPrivate: true, says: [sentence] };
  }
}

/** Thrown before anything has changed, so the model holds the bot to "a refusal costs nothing". */
export function refuseIf(condition, sentence) {
  if (condition) throw new Refusal(sentence);
}

export const privately = (...says) => ({ isPrivate: true, says });
export const publicly = (...says) => ({ isPrivate: false, says });
export const alsoSaying = (expectation, ...says) => ({ ...expectation, says: [...expectation.says, ...says] });

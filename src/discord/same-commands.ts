/** The fields that the bot sets. Discord adds others of its own. */
const COMPARED = [
  'type',
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'default_member_permissions',
  'options',
  'required',
  'choices',
  'value',
  'channel_types',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
  'autocomplete',
];
const COMPARED_GLOBALLY = [...COMPARED, 'contexts', 'integration_types'];

type Commands = readonly { readonly name: string }[];

/** Discord leaves out what is false or empty, and keeps no order among commands, locales or kinds of channel. */
function canonicalTextOf(commands: Commands, keys: readonly string[]): string {
  const trimmed = (value: unknown, key = ''): unknown => {
    if (typeof value !== 'object' || value === null) return value === false ? null : value;
    if (Object.keys(value).length === 0) return null;
    if (key.endsWith('_localizations')) return Object.entries(value).sort();
    if (Array.isArray(value)) return key === 'channel_types' ? value.toSorted() : value.map((each) => trimmed(each));
    return keys.map((field) => trimmed((value as Record<string, unknown>)[field], field));
  };
  return JSON.stringify(trimmed(commands.toSorted((a, b) => a.name.localeCompare(b.name))));
}

export function areSameCommands(registered: Commands, wanted: Commands, areGlobal: boolean): boolean {
  const keys = areGlobal ? COMPARED_GLOBALLY : COMPARED;
  return registered.length === wanted.length && canonicalTextOf(registered, keys) === canonicalTextOf(wanted, keys);
}

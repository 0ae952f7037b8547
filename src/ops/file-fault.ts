import { codeOf, messageOf } from '../setup-error.ts';

const FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Why a file could not be read, as the end of a sentence. */
export const fileFault = (error: unknown): string => FAULTS[codeOf(error) ?? ''] ?? messageOf(error);

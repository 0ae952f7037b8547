import { fileURLToPath } from 'node:url';

/** The path of a file that comes with the package, wherever that is installed. */
export const shipped = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

import type { APIAttachment } from 'discord.js';
import { SECOND } from '../durations.ts';
import { MAX_UPLOAD_BYTES, readCapped, type Upload } from '../words/upload.ts';

const DEADLINE_MS = 10 * SECOND;

export function uploadOf({ url, size }: Pick<APIAttachment, 'url' | 'size'>, deadlineMs = DEADLINE_MS): Upload {
  return {
    async read() {
      if (size > MAX_UPLOAD_BYTES) return 'too-large';
      const signal = AbortSignal.timeout(deadlineMs);
      try {
        // Only the address that Discord gave is trusted, so a redirect is not followed.
        const response = await fetch(url, { signal, redirect: 'error' });
        if (response.ok && response.body) return await readCapped(response.body);
        await response.body?.cancel();
        return 'unreachable';
      } catch {
        return signal.aborted ? 'too-slow' : 'unreachable';
      }
    },
  };
}

/** zod for guests. It is a download of its own, since it is as large as the rest together. */
import * as z from 'zod';

// Compiling a parser for each schema costs more in an interpreter than it saves.
z.config({ jitless: true });

export const zod: unknown = z;

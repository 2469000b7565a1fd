import fc from 'fast-check';

/** Random text stops at a reader's door. Text made of its own pieces gets past it. */
export const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((some) => some.join(''));

/** A file with a few of its bytes changed. */
export const damaged = (file) =>
  fc
    .array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 })
    .map((changes) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of changes) bytes[at] = value;
      return bytes;
    });

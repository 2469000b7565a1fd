import { comparePeople } from '../duplicates/detection/compare-people.ts';
import { defaultConfig } from '../duplicates/detection/config.ts';
import { words } from '../duplicates/detection/text.ts';

/**
 * Whether someone who gives a person's address is that person. An agency or a family gives one
 * address for several people, who may well share a given name or a surname. So both must agree,
 * unless the address spells a surname and is therefore its holder's own.
 */
export function isTheirName(given: string | null, own: string, address: string): boolean {
  const { signals } = comparePeople(
    { id: 'a', name: own },
    { id: 'b', name: given },
    defaultConfig,
  );
  const clashes = signals.filter(({ similarity }) => similarity === 0);
  const handle = words(address.split('@')[0]).join('');

  return (
    (clashes.length === 0 || clashes.length < signals.length) &&
    clashes.every(
      ({ key, valueA, valueB }) =>
        key === 'family_name' &&
        [valueA, valueB].some((surname) => surname.length > 3 && handle.includes(surname)),
    )
  );
}

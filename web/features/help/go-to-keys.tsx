import type { ReactNode } from 'react';
import { Keys, useEntries } from '../../kit/index.ts';

/** These differ from person to person, so the manual cannot list them. */
export function GoToKeys(): ReactNode {
  const places = useEntries(({ navigation = [], commands = [] }) => [...navigation, ...commands]);

  return (
    <>
      <h2>Going places</h2>
      <table>
        <thead>
          <tr>
            <th>Keys</th>
            <th>Open</th>
          </tr>
        </thead>
        <tbody>
          {places.map(
            ({ shortcut, label }) =>
              shortcut && (
                <tr key={shortcut}>
                  <td>
                    <Keys keys={shortcut} />
                  </td>
                  <td>{label}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
    </>
  );
}

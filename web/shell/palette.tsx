import { Loader, Text } from '@mantine/core';
import { Spotlight, spotlight } from '@mantine/spotlight';
import { IconSearch, IconSettings } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { NavigationEntry } from '../kit/features/feature.ts';
import { useEntries } from '../kit/features/registry.ts';
import { Keys } from '../kit/keyboard/keys.tsx';
import { useShortcut } from '../kit/keyboard/shortcuts.ts';
import { useGo } from '../kit/url.ts';
import { useSettingsLink } from './settings-layout.tsx';
import { useSearch } from './use-search.ts';
import classes from './palette.module.css';

type Item = NavigationEntry & { description?: string };

function LinkShortcut({ item, group }: { item: Item; group: string }): ReactNode {
  const go = useGo();
  useShortcut(
    item.shortcut ?? '',
    item.label,
    item.shortcut ? (item.run ?? (() => go(item.to))) : null,
    group,
  );

  return null;
}

/** Enter takes the first result until the arrow keys have chosen another. */
function openFirstResult({ key, currentTarget, nativeEvent }: KeyboardEvent): void {
  const dialog = currentTarget.closest('[role=dialog]');
  if (key !== 'Enter' || nativeEvent.isComposing || dialog?.querySelector('[data-selected]'))
    return;

  dialog?.querySelector<HTMLElement>('[data-action]')?.click();
}

export function Palette(): ReactNode {
  const go = useGo();
  const [query, setQuery] = useState('');
  const { found, isSearching } = useSearch(query.trim());

  const places = [...useEntries((feature) => feature.navigation), ...useSettingsLink()];
  const commands = useEntries((feature) => feature.commands);
  const settings = useEntries((feature) => feature.settings).map(({ label, path, group }) => ({
    label,
    description: group,
    to: `/settings/${path}`,
    icon: IconSettings,
  }));

  useShortcut('mod+k', 'Search and commands', spotlight.toggle, 'Everywhere');

  const words = query.toLowerCase().split(/\s+/);
  const matching = (items: Item[]): Item[] =>
    items.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));

  const groups: { label: string; items: Item[] }[] = [
    { label: 'Go to', items: matching(places) },
    { label: 'Actions', items: matching(commands) },
    { label: 'Settings', items: query ? matching(settings) : [] },
    ...found.map(({ source: { group, icon }, hits }) => ({
      label: group,
      items: hits.map((hit) => ({ ...hit, icon })),
    })),
  ].filter(({ items }) => items.length > 0);

  const failed = found.filter(({ hasFailed }) => hasFailed).map(({ source }) => source.group);

  return (
    <>
      {places.map((item) => (
        <LinkShortcut key={item.to} item={item} group="Go to" />
      ))}
      {commands.map((item) => (
        <LinkShortcut key={item.to} item={item} group="Everywhere" />
      ))}

      <Spotlight.Root
        query={query}
        onQueryChange={setQuery}
        shortcut={null}
        classNames={classes}
        attributes={{ content: { 'aria-label': 'Search and commands' } }}
        scrollable={groups.flatMap(({ items }) => items).length > 9}
      >
        <Spotlight.Search
          aria-label="Search or jump to"
          placeholder="Search or jump to…"
          leftSection={isSearching ? <Loader size={16} /> : <IconSearch size={16} />}
          onKeyDown={openFirstResult}
        />
        <Spotlight.ActionsList>
          {groups.map(({ label, items }) => (
            <Spotlight.ActionsGroup key={label} label={label}>
              {items.map(({ icon: Icon, ...item }) => (
                <Spotlight.Action key={item.to} onClick={item.run ?? (() => go(item.to))}>
                  <Icon size={16} aria-hidden />
                  <Text span truncate>
                    {item.label}
                  </Text>
                  <Text span c="dimmed" size="xs" flex={1} truncate>
                    {item.description}
                  </Text>
                  {item.shortcut && <Keys keys={item.shortcut} />}
                </Spotlight.Action>
              ))}
            </Spotlight.ActionsGroup>
          ))}
          {failed.length > 0 && (
            <Spotlight.Empty>Could not search: {failed.join(', ')}</Spotlight.Empty>
          )}
          {groups.length + failed.length === 0 && (
            <Spotlight.Empty>{isSearching ? 'Searching…' : 'Nothing found'}</Spotlight.Empty>
          )}
        </Spotlight.ActionsList>
      </Spotlight.Root>
    </>
  );
}

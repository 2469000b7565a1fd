import { useLocation, useParams, useRouter } from '@tanstack/react-router';

/** A `$name` segment of the route's path. */
export function useRouteParam(name: string): string {
  const params: Record<string, string | undefined> = useParams({ strict: false });
  return params[name] ?? '';
}

/** A link carries its token in the fragment, which reaches no server log. */
export function useLinkToken(): string | null {
  return new URLSearchParams(useLocation({ select: ({ hash }) => hash })).get('token');
}

interface GoOptions {
  replace?: boolean;
  ignoreBlocker?: boolean;
}

/** Gives a function that goes to an address in the app, with its query string if it has one. */
export function useGo(): (href: string, options?: GoOptions) => void {
  const router = useRouter();
  return (href, options) => void router.navigate({ href, ...options });
}

/** A control's props. */
export interface Binding {
  value: string;
  onChange: (value: string | null) => void;
}

export interface UrlFilters<Name extends string> {
  filters: Record<Name, string>;
  /** Null puts a filter back to its default. */
  setFilters: (changes: Partial<Record<Name, string | null>>) => void;
  /** For the control that sets one filter. */
  bind: (name: Name) => Binding;
  clearFilters: () => void;
  isFiltered: boolean;
}

/** Keeps filters and selection in the address, which leaves out those at their default. */
export function useUrlFilters<Name extends string>(
  defaults: Record<Name, string>,
): UrlFilters<Name> {
  const router = useRouter();
  const current = new URLSearchParams(useLocation({ select: ({ searchStr }) => searchStr }));

  const filters = { ...defaults };
  let isFiltered = false;
  for (const name in defaults) {
    filters[name] = current.get(name) ?? defaults[name];
    isFiltered ||= filters[name] !== defaults[name];
  }

  function setFilters(changes: Record<string, string | null | undefined>): void {
    const { pathname, searchStr } = router.latestLocation;
    const next = new URLSearchParams(searchStr);

    for (const name in changes) {
      const value = changes[name];
      if (typeof value === 'string' && value !== Reflect.get(defaults, name)) next.set(name, value);
      else next.delete(name);
    }

    const search = Object.fromEntries(next);
    void router.navigate({ to: pathname, search, replace: true, resetScroll: false });
  }

  const bind = (name: Name): Binding => ({
    value: filters[name],
    onChange: (value) => setFilters({ [name]: value }),
  });

  return { filters, setFilters, bind, clearFilters: () => setFilters(defaults), isFiltered };
}

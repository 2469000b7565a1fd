import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';

interface Props {
  /** With its query string. */
  address: string;
  className?: string;
  'aria-current'?: 'page';
  children?: ReactNode;
}

export function AddressLink({ address, ...props }: Props): ReactNode {
  const { pathname, searchParams } = new URL(address, location.origin);
  return (
    <Link
      {...props}
      to={pathname}
      search={Object.fromEntries(searchParams)}
      activeOptions={{ includeSearch: false }}
    />
  );
}

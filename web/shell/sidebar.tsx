import { Box, UnstyledButton } from '@mantine/core';
import { spotlight } from '@mantine/spotlight';
import { IconSearch } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { Fragment, type ReactNode, Suspense } from 'react';
import { NAVIGATION_SECTIONS, type NavigationEntry } from '../kit/features/feature.ts';
import { useEntries } from '../kit/features/registry.ts';
import { Slot } from '../kit/features/slot.tsx';
import { Keys } from '../kit/keyboard/keys.tsx';
import { Wordmark } from '../kit/ui/branding.tsx';
import { useSettingsLink } from './settings-layout.tsx';
import { UserMenu } from './user-menu.tsx';
import classes from './shell.module.css';

export function Sidebar({
  isOpen,
  onNavigate,
}: {
  isOpen: boolean;
  onNavigate: () => void;
}): ReactNode {
  const navigation = useEntries((feature) => feature.navigation);
  const settings = useSettingsLink();

  const link = ({ to, label, icon: Icon, badge: Badge }: NavigationEntry): ReactNode => (
    <Link key={to} to={to} className={classes.item} onClick={onNavigate}>
      <Icon size={16} aria-hidden />
      <span className={classes.label}>{label}</span>
      <Suspense>{Badge && <Badge />}</Suspense>
    </Link>
  );

  return (
    <nav aria-label="Main" className={classes.sidebar} data-open={isOpen || undefined}>
      <Box px={6} pt={12} pb={14} visibleFrom="sm">
        <Wordmark />
      </Box>
      <UnstyledButton className={classes.item} onClick={spotlight.open} visibleFrom="sm">
        <IconSearch size={16} aria-hidden />
        <span className={classes.label}>Search</span>
        <Keys keys="mod+k" />
      </UnstyledButton>

      <div className={classes.places}>
        {[undefined, ...NAVIGATION_SECTIONS].map((section) => {
          const links = navigation.filter((entry) => entry.section === section);

          return (
            <Fragment key={section ?? ''}>
              {section && links.length > 0 && <div className={classes.heading}>{section}</div>}
              {links.map(link)}
            </Fragment>
          );
        })}
      </div>

      <Slot name="sidebar" props={{}} />
      {settings.map(link)}
      <UserMenu />
    </nav>
  );
}

import { IconSettings } from '@tabler/icons-react';
import { Link, Navigate, Outlet, useLocation } from '@tanstack/react-router';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import {
  type NavigationEntry,
  SETTINGS_GROUPS,
  type SettingsEntry,
} from '../kit/features/feature.ts';
import { useEntries } from '../kit/features/registry.ts';
import { LockedState } from '../kit/ui/states.tsx';
import classes from './shell.module.css';

function useSettingsPages(): SettingsEntry[] {
  const pages = useEntries((feature) => feature.settings);
  return SETTINGS_GROUPS.flatMap((group) => pages.filter((page) => page.group === group));
}

/** Empty for someone who has no settings page to go to. */
export function useSettingsLink(): NavigationEntry[] {
  const link = { label: 'Settings', to: '/settings', icon: IconSettings, shortcut: 'g s' };
  return useSettingsPages().length > 0 ? [link] : [];
}

export function FirstSettingsPage(): ReactNode {
  const [first] = useSettingsPages();
  return first ? <Navigate to={`/settings/${first.path}`} replace /> : <LockedState />;
}

export function SettingsLayout(): ReactNode {
  const pages = useSettingsPages();
  const menu = useRef<HTMLElement>(null);
  const { pathname } = useLocation();

  // The menu is longer than a laptop's screen. The router first puts back where it last stood.
  useEffect(() => {
    const link = menu.current?.querySelector(`[href="${CSS.escape(pathname)}"]`);
    requestAnimationFrame(() => link?.scrollIntoView({ block: 'nearest' }));
  }, [pathname]);

  return (
    <div className={classes.settings}>
      <nav ref={menu} aria-label="Settings" className={classes.settingsMenu}>
        {pages.map(({ group, label, path }, index) => (
          <Fragment key={path}>
            {group !== pages[index - 1]?.group && <div className={classes.heading}>{group}</div>}
            <Link to={`/settings/${path}`} className={classes.item}>
              {label}
            </Link>
          </Fragment>
        ))}
      </nav>
      <div>
        <Outlet />
      </div>
    </div>
  );
}

import { existsSync } from 'node:fs';

/** A program that runs, with the environment that it needs. */
export type Program = { path: string; env: NodeJS.ProcessEnv };

export type Wanted = {
  title: string;
  /** Names that the executable goes by. */
  commands: string[];
  /** Programs that must lie beside it. */
  companions?: string[];
  /** Where packages put it, below the root of a machine or of an unpacked package. `*` is any name. */
  folders: string[];
  /** What it needs before `--version`. */
  flags?: string[];
  accepts(major: number, minor: number): boolean;
  /** Debian's package, its other parts, and the dependencies to unpack if the machine lacks them. */
  debian: { name: RegExp; parts?: string[]; needs: RegExp; possible?: boolean };
  conda?: string;
  install: { apt: string; brew: string; dnf: string };
};

export const natsServer: Wanted = {
  title: 'nats-server 2.9 or later',
  commands: ['nats-server'],
  folders: ['usr/sbin', 'usr/local/bin', 'opt/homebrew/bin', 'home/linuxbrew/.linuxbrew/bin'],
  accepts: (major, minor) => major > 2 || (major === 2 && minor >= 9),
  debian: { name: /^nats-server$/, needs: /^lib/ },
  conda: 'nats-server',
  install: { apt: 'nats-server', brew: 'nats-server', dnf: 'nats-server' },
};

/** Existing data opens only with the major version that wrote it. */
export function postgresServer(dataVersion?: number): Wanted {
  return {
    title: dataVersion
      ? `PostgreSQL ${dataVersion}, which wrote the data,`
      : 'PostgreSQL 15 or later',
    commands: ['postgres'],
    companions: ['initdb'],
    folders: [
      'usr/lib/postgresql/*/bin',
      'usr/pgsql-*/bin',
      'opt/homebrew/opt/postgresql*/bin',
      'usr/local/opt/postgresql*/bin',
      'home/linuxbrew/.linuxbrew/opt/postgresql*/bin',
    ],
    accepts: (major) => (dataVersion ? major === dataVersion : major >= 15),
    debian: {
      name: new RegExp(`^postgresql-${dataVersion ?? '(1[5-9]|[2-9]\\d)'}$`),
      // LLVM and its solver serve only the plan compiler, which we turn off.
      needs: /^(postgresql-client-\d|lib(?!llvm|z3|.*-perl))/,
      // Debian's build reads time zones from this fixed place.
      possible: existsSync('/usr/share/zoneinfo/UTC'),
    },
    conda: dataVersion ? `postgresql=${dataVersion}` : 'postgresql>=15',
    install: {
      apt: dataVersion ? `postgresql-${dataVersion}` : 'postgresql',
      brew: `postgresql@${dataVersion ?? 17}`,
      dnf: `postgresql${dataVersion ?? ''}-server postgresql${dataVersion ?? ''}-contrib`,
    },
  };
}

/** An older one refuses the server, and a newer one writes what the server cannot read. */
export function postgresTools(serverVersion: number): Wanted {
  const server = postgresServer(serverVersion);
  const debianName = `postgresql-client-${serverVersion}`;

  return {
    ...server,
    title: `pg_dump ${serverVersion}`,
    commands: ['pg_dump'],
    companions: ['pg_restore'],
    debian: { name: new RegExp(`^${debianName}$`), needs: /^lib(?!.*-perl)/ },
    install: { ...server.install, apt: debianName, dnf: `postgresql${serverVersion}` },
  };
}

export const chromium: Wanted = {
  title: 'Chromium',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome'],
  folders: ['usr/lib/chromium', 'Applications/*Chrom*.app/Contents/MacOS'],
  accepts: (major) => major >= 120,
  debian: { name: /^chromium$/, parts: ['chromium-common'], needs: /^lib/ },
  install: { apt: 'chromium', brew: '--cask google-chrome', dnf: 'chromium' },
};

import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import '@graphiql/plugin-explorer/style.css';
import './explorer.css';
import { explorerPlugin } from '@graphiql/plugin-explorer';
import { GraphiQL, HISTORY_PLUGIN } from 'graphiql';
import { createRoot } from 'react-dom/client';
import { csrfToken, goToSignIn } from '../kit/api/session.ts';
import { fetcher } from './fetcher.ts';

const examples = Object.values(
  import.meta.glob<string>('./examples/*.graphql', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);

const explorer = explorerPlugin({ showAttribution: false });

if (await csrfToken()) {
  createRoot(document.getElementById('root') ?? document.body).render(
    <GraphiQL
      fetcher={fetcher}
      plugins={[explorer, HISTORY_PLUGIN]}
      defaultTabs={examples.map((query) => ({ query }))}
      defaultQuery=""
      isHeadersEditorEnabled={false}
      // What was typed may name people, so it is kept no longer than the browser's tab.
      storage={sessionStorage}
    >
      <GraphiQL.Logo>
        <a className="graphiql-logo-link" href="/">
          TalentFlow
        </a>
      </GraphiQL.Logo>
    </GraphiQL>,
  );
} else {
  goToSignIn();
}

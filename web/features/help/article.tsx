import { Link } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import Markdown, { type Components } from 'react-markdown';
import rehypeSlug from 'rehype-slug';
import remarkGfm from 'remark-gfm';
import { destinationOf, type HelpPage } from './manual.ts';
import { imageAt, PAGES } from './pages.ts';
import classes from './article.module.css';

interface LinkProps {
  /** With its anchor, if it has one. */
  to: string;
  className?: string;
  children?: ReactNode;
}

export function HelpLink({ to, ...props }: LinkProps): ReactNode {
  const [path = '', hash] = to.split('#');
  return <Link {...props} to={path} hash={hash} />;
}

function componentsFor(name: string): Components {
  return {
    a({ href = '', children }) {
      const to = destinationOf(href, name, PAGES);
      if (to) return <HelpLink to={to}>{children}</HelpLink>;
      if (!href.startsWith('https://')) return children;

      return (
        <a href={href} target="_blank" rel="noreferrer">
          {children}
        </a>
      );
    },
    img: ({ src = '', alt }) => <img src={imageAt(src)} alt={alt} loading="lazy" />,
  };
}

export function Article({ page, children }: { page: HelpPage; children?: ReactNode }): ReactNode {
  const components = useMemo(() => componentsFor(page.name), [page.name]);

  return (
    <article className={classes.article}>
      <Markdown remarkPlugins={[remarkGfm]} rehypePlugins={[rehypeSlug]} components={components}>
        {page.body}
      </Markdown>
      {children}
    </article>
  );
}

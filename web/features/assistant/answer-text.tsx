// A model may have written this text on a CV's orders. So it is never HTML or Markdown: the only
// elements are those made here, and a link is one of the answer's citations or else plain text.
import { Anchor } from '@mantine/core';
import type { MouseEvent, ReactNode } from 'react';
import { useGo } from '../../kit/index.ts';
import classes from './assistant.module.css';

interface Props {
  text: string;
  citations: { path: string }[];
}

function Line({ text, citations }: Props): ReactNode {
  const go = useGo();

  return text.split(/(\*\*.+?\*\*|\[[^[\]]*\]\([^()]*\))/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('**')) {
      return (
        <strong key={index}>
          <Line text={part.slice(2, -2)} citations={citations} />
        </strong>
      );
    }

    const [label, target] = part.slice(1, -1).split('](');
    const cited = citations.find(({ path }) => path === target);
    if (!cited) return label;

    function open(event: MouseEvent): void {
      if (event.metaKey || event.ctrlKey || event.shiftKey || !cited) return;
      event.preventDefault();
      go(cited.path);
    }
    return (
      <Anchor
        key={index}
        href={cited.path}
        onClick={open}
        underline="always"
        inherit
        className={classes.citation}
      >
        {label}
      </Anchor>
    );
  });
}

export function AnswerText({ text, citations }: Props): ReactNode {
  const blocks = text.match(/(?:^[-*] .*\n?)+|(?:^(?![-*] ).+\n?)+/gm) ?? [];

  return blocks.map((block, index) =>
    /^[-*] /.test(block) ? (
      <ul key={index}>
        {block
          .trim()
          .split('\n')
          .map((line, place) => (
            <li key={place}>
              <Line text={line.slice(2)} citations={citations} />
            </li>
          ))}
      </ul>
    ) : (
      <p key={index}>
        <Line text={block.trim().replaceAll(/^#+ (.*)/gm, '**$1**')} citations={citations} />
      </p>
    ),
  );
}

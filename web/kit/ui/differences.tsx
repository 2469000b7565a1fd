import { Fragment, type ReactNode } from 'react';
import classes from './differences.module.css';

const TAGS = { KEPT: Fragment, ADDED: 'ins', REMOVED: 'del' } as const;

interface Props {
  parts: { text: string; change: keyof typeof TAGS }[];
}

/** A text with what was added to it and taken from it marked. */
export function Differences({ parts }: Props): ReactNode {
  return (
    <span className={classes.text}>
      {parts.map(({ text, change }, place) => {
        const Tag = TAGS[change];
        return <Tag key={`${place} ${change}`}>{text}</Tag>;
      })}
    </span>
  );
}

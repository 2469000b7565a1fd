import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Money } from '../../subgraphs/kit/commands/fields.ts';
import type { Posting } from '../../subgraphs/kit/contracts/postings.ts';
import { type Block, blocksOf } from './description.ts';

export interface PostingView extends Posting {
  path: string;
  applyUrl: string;
  pay: string | null;
  closesOn: string | null;
  blocks: Block[];
}

const tracked = z.object({ source: z.string().regex(/^[\w-]{1,40}$/) });
const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The code of the tracked link that a visitor came by. It travels in addresses; no cookie is set. */
export function sourceOf(request: FastifyRequest): string | null {
  return tracked.safeParse(request.query).data?.source ?? null;
}

export function withSource(path: string, source: string | null): string {
  return source ? `${path}?source=${source}` : path;
}

export function viewOf(posting: Posting, source: string | null): PostingView {
  const path = `/careers/${posting.id}`;

  return {
    ...posting,
    path: withSource(path, source),
    applyUrl: posting.externalApplyUrl ?? withSource(`${path}/apply`, source),
    pay: payOf(posting),
    closesOn: posting.expiresOn && longDate.format(new Date(posting.expiresOn)),
    blocks: withoutTitle(blocksOf(posting.description), posting.title),
  };
}

/** A pasted description often begins with the title, which the page has just shown. */
function withoutTitle(blocks: Block[], title: string): Block[] {
  const [first, ...rest] = blocks;
  return first?.kind === 'heading' && first.lines[0] === title && rest[0] ? rest : blocks;
}

function payOf({ salaryMin: min, salaryMax: max }: Posting): string | null {
  if (min && max && min.amount !== max.amount) return `${written(min)} – ${written(max)} a year`;
  if (min) return `${max ? '' : 'From '}${written(min)} a year`;
  return max && `Up to ${written(max)} a year`;
}

const formats = new Map<string, Intl.NumberFormat>();

function written({ amount, currencyCode: currency }: Money): string {
  const format =
    formats.get(currency) ??
    new Intl.NumberFormat('en', {
      style: 'currency',
      currency,
      trailingZeroDisplay: 'stripIfInteger',
    });
  formats.set(currency, format);
  return format.format(Number(amount));
}

import { tokenise } from '../text/tokens.ts';
import type { Word } from '../text/words.ts';

export interface SkillRow {
  key: string;
  label: string;
  /** Other names. A single word with a capital matches as spelt; any other, in every inflection. */
  aliases: string[];
  /** Keys of the broader skills that this one shows: PostgreSQL lists SQL. */
  related: string[];
}

export interface Skill {
  key: string;
  label: string;
  /** Skills that show this one. */
  narrower: Set<string>;
  /** Broader skills, and others of the same kind. */
  neighbours: Set<string>;
}

export interface SkillName {
  skill: Skill;
  words: Word[];
  isExact: boolean;
}

export interface Vocabulary {
  skills: Map<string, Skill>;
  /** By the stem of the first word, longest first. */
  names: Map<string, SkillName[]>;
}

/** Beyond this many, skills under one heading have too little in common to stand in for each other. */
const MAX_SIBLINGS = 8;

/** People write `JavaScript` as `Java Script`, and `SQL Server` as `SQLServer`. */
function spellingsOf(name: string): { written: string; isExact: boolean }[] {
  const isOneWord = tokenise(name).length === 1;
  const isExact = isOneWord && /[A-Z]/.test(name) && !/...(ing|ion|ment)$/.test(name);
  const other = isOneWord
    ? name.replace(/(?<=[a-z]{2})(?=[A-Z])/, ' ')
    : name.replace(/(?<=\w{2}) (?=[A-Z])/, '');

  return [
    { written: name, isExact },
    ...(other === name ? [] : [{ written: other, isExact: true }]),
  ];
}

export function buildVocabulary(rows: SkillRow[]): Vocabulary {
  const skills = new Map<string, Skill>();
  const names = new Map<string, SkillName[]>();

  // Sorted, so that the order of the rows cannot change a score.
  const sorted = rows.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  for (const { key, label, aliases } of sorted) {
    const skill: Skill = { key, label, narrower: new Set(), neighbours: new Set() };
    skills.set(key, skill);

    for (const { written, isExact } of [label, ...aliases].flatMap(spellingsOf)) {
      const words = tokenise(written).map(({ word }) => word);
      const [first] = words;
      if (first)
        names.set(first.stem, [...(names.get(first.stem) ?? []), { skill, words, isExact }]);
    }
  }
  for (const list of names.values()) {
    list.sort((a, b) => b.words.length - a.words.length || Number(b.isExact) - Number(a.isExact));
  }

  relate(sorted, skills);
  return { skills, names };
}

function relate(rows: SkillRow[], skills: Map<string, Skill>): void {
  const listed = new Map(rows.map(({ key, related }) => [key, related]));

  for (const { key, related } of rows) {
    for (const other of related) {
      // Two skills that list each other are neighbours: neither is a kind of the other.
      if (listed.get(other)?.includes(key)) skills.get(key)?.neighbours.add(other);
      else skills.get(other)?.narrower.add(key);
    }
  }

  for (const { key: broader, narrower } of skills.values()) {
    if (narrower.size > MAX_SIBLINGS) continue;
    for (const key of narrower) {
      for (const sibling of [broader, ...narrower])
        if (sibling !== key) skills.get(key)?.neighbours.add(sibling);
    }
  }

  // One more step, so that Django shows Python and also software development.
  const direct = new Map([...skills].map(([key, { narrower }]) => [key, [...narrower]]));
  for (const [key, skill] of skills) {
    for (const child of direct.get(key) ?? []) {
      for (const grandchild of direct.get(child) ?? []) skill.narrower.add(grandchild);
    }
  }
}

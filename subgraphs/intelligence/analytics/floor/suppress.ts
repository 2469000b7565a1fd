// Hides small groups, and enough beside them that subtraction does not give them back.

export interface Cell {
  /** The sizes of the groups that showing this figure would tell: its count, and any remainders. */
  sizes: number[];
}

/** Cells that add up to a total. Without `total`, it is one that another question can fetch. */
export interface Line<Member extends Cell> {
  parts: Member[];
  total?: Member;
}

/** Gives the cells to hide, beginning with those that are `hiddenAlready`. */
export function suppress<Member extends Cell>(
  lines: Line<Member>[],
  floor: number,
  hiddenAlready: (cell: Member) => boolean = () => false,
): Set<Member> {
  const isSmall = ({ sizes }: Cell): boolean => sizes.some((size) => size > 0 && size < floor);
  const cells = lines.flatMap(({ parts, total }) => (total ? [total, ...parts] : parts));
  const hidden = new Set(cells.filter((cell) => isSmall(cell) || hiddenAlready(cell)));

  for (let before = -1; before < hidden.size;) {
    before = hidden.size;
    for (const line of lines) protect(line, hidden, floor);
  }
  return hidden;
}

function protect<Member extends Cell>(
  { parts, total }: Line<Member>,
  hidden: Set<Member>,
  floor: number,
): void {
  const hideAll = (): void => parts.forEach((cell) => hidden.add(cell));
  if (total && hidden.has(total)) return hideAll();

  for (;;) {
    const dark = parts.filter((cell) => hidden.has(cell));
    const exposed = exposedSize(dark, floor, dark.length === parts.length);
    if (exposed < 0) return;

    const sizeOf = ({ sizes }: Cell): number => sizes[exposed] ?? 0;
    const [smallest] = parts
      .filter((cell) => !hidden.has(cell) && sizeOf(cell) > 0)
      .toSorted((a, b) => sizeOf(a) - sizeOf(b));

    if (smallest) hidden.add(smallest);
    else if (!total) return hideAll();
    else if (dark.length < parts.length) hideAll();
    else return void hidden.add(total);
  }
}

/** Which of the sizes their sum gives away, or -1. */
function exposedSize(dark: Cell[], floor: number, isWholeLine: boolean): number {
  return (dark[0]?.sizes ?? []).findIndex((_, index) => {
    const filled = dark.map(({ sizes }) => sizes[index] ?? 0).filter((size) => size > 0);
    const sum = filled.reduce((all, size) => all + size, 0);
    if (sum < floor) return sum > 0;

    // Where even empty cells are hidden, nobody can tell which are which.
    if (isWholeLine && filled.length < dark.length) return false;

    // Five cells that hold five people hold one each; three small ones that hold twelve, four.
    const areAll = (size: number): boolean => filled.every((other) => other === size);
    return filled.length === 1 || areAll(1) || areAll(floor - 1);
  });
}

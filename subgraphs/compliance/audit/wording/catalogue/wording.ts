/**
 * In the text, `{it}` is the row, `{column}` a value of it, and `{column.from}` one that the event
 * replaced. It fits if the event set the values in `when`, and all its blanks can be filled.
 */
export type Wording = [action: string, text: string, when?: Record<string, unknown>];

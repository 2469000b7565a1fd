import { checkSchema } from './breaking-changes.ts';

const { passes, lines } = checkSchema(process.cwd());

console.log(lines.join('\n'));
process.exitCode = passes ? 0 : 1;

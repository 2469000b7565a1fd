import { expect, test } from '@jest/globals';
import { factsIn, read } from '../fixtures/read.ts';

const REST = '\n\nExperience\nBuyer, Norvale, 2019 - 2021\n';
const facts = async (top, end = '') => factsIn(await read(top + REST + end));

test.each([
  'Ada Quill ada@example.org +44 7700 900461',
  'Ada Quill Email: aq@example.org',
  'Ada Quill 12 Mill Road, Leeds',
  'Ada Quill Senior Buyer\naq@example.org',
  'Ada Quill (she/her)\naq@example.org',
  'Ada Quill MBA PMP\naq@example.org',
  'Ada Quill’s Resume\naq@example.org',
  'Ada Quill Resume\naq@example.org',
  'Ada Quill - CV\naq@example.org',
  'RESUME\nName - Ada Quill\naq@example.org',
  'Candidate Name: Ada Quill\naq@example.org',
  'Personal Details\nName : Ada Quill\nFather’s Name : Bo Quill',
  'First name(s) / Surname(s)\tAda Quill\nAddress\tMill Road',
  'Mill House\nUpper Norvale\nAda Quill\nada.quill@example.org',
  'Ada\nQuill\nada.quill@example.org',
  '👋 Ada Quill\naq@example.org',
  'Hello, my name is Ada Quill\naq@example.org',
  'Ada Quill\n=========\naq@example.org',
  '---\nname: Ada Quill\nemail: aq@example.org\n---',
])('the name in %j is found', async (top) => {
  expect((await facts(top)).name).toBe('Ada Quill');
});

test.each([
  'Jordan Page',
  'Della Street',
  'Mit Patel',
  'Grace Church',
  'ada quill',
  'A. B. Quill',
  'K.Ramesh',
])('%s is a name', async (name) => {
  expect((await facts(`${name}\nbuyer77@example.org`)).name).toBe(name);
});

test.each([
  'Email-ada@example.org',
  'E-mail:ada@example.org.',
  'mailto:ada@example.org',
  '<ada@example.org>',
  'ada@ example.org',
  'ada @example.org',
  'ada AT example DOT org',
  'ada{at}example.org',
  '918-555-0101ada@example.org',
  'ada@example.orgLinkedIn',
])('the address in %j is found', async (line) => {
  expect((await facts(`Ada Quill\n${line}`)).email).toBe('ada@example.org');
});

test.each([
  ['Mobile-9185550101', '9185550101'],
  ['Mob.+91-91855 50101', '+91-91855 50101'],
  ['Ph#918-555-0101', '918-555-0101'],
  ['Tel918 555 0101', '918 555 0101'],
  ['918·555·0101', '918·555·0101'],
  ['Tulsa, OK 74101 918-555-0101', '918-555-0101'],
  ['Tulsa, OK 74101 (918) 555-0101', '(918) 555-0101'],
  ['918-555-0101 918-555-0102', '918-555-0101'],
  ['9185550101/9185550102', '9185550101'],
  ['918-555-0101x12', '918-555-0101'],
  ['+44 (0) 20 7946 0461', '+44 (0) 20 7946 0461'],
  ['(+49) 171 - 392 00 41', '(+49) 171 - 392 00 41'],
  ['Date of issue 1988 03 12\nPhone: 555-0101', '555-0101'],
  ['Email ID: a@example.org 9185550101', '9185550101'],
  ['Student No. 20190412345\n0171 3920041', '0171 3920041'],
])('the phone in %j is %s', async (line, phone) => {
  expect((await facts(`Ada Quill\n${line}`)).phone).toBe(phone);
});

test('a footer below “references on request” is the candidate’s own', async () => {
  const end = '\nReferences\nAvailable on request\n\naq@example.org | +44 7700 900461';
  expect(await facts('Ada Quill', end)).toMatchObject({
    email: 'aq@example.org',
    phone: '+44 7700 900461',
  });
});

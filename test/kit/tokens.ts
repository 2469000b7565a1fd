import { connect } from './client.ts';

/** A personal token of the person's, and `request`, which sends it and no cookie. */
export async function createToken(person, input = {}) {
  const { personalToken, secret } = await person.mutate(
    'personalTokenCreate',
    { name: 'A notebook', ...input },
    'secret personalToken { id }',
  );
  const program = connect(person.url);

  return {
    id: personalToken.id,
    secret,
    request: (path, init = {}) =>
      program.request(path, {
        ...init,
        headers: { authorization: `Bearer ${secret}`, ...init.headers },
      }),
  };
}

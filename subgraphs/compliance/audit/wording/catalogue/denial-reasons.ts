/** Each completes “was refused: tried to …”. */
export const DENIAL_REASONS: Partial<Record<string, string>> = {
  permission_denied: 'without permission',
  step_up_required: 'without a recent sign-in',
  stale_resource: 'after it had been changed by someone else',
  rate_limited: 'too often',
  link_spent: 'with a link that was used or had expired',
  link_unknown: 'with a link that is not ours',
  not_invited: 'with an address that nobody active has',
  address_unverified: 'with an address that the identity provider had not verified',
  other_account: 'with an account that is not theirs',
  sso_required: 'by link, while single sign-on is on',
  outranks_inviter: 'with an invitation copied by someone who has less access',
  code_invalid: 'with a wrong code',
  password_invalid: 'with a wrong name or password',
  locked_out: 'while the account was locked',
  no_incident: 'while no incident was declared',
};

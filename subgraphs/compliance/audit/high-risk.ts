/** Acts that loosen a safeguard, or decide for everyone. A reviewer looks at these first. */
export const HIGH_RISK_ACTIONS = [
  'approval.approval_chain_overridden',
  'approval.step_approved',
  'approval.step_rejected',
  'intake_channel.created',
  'intake_channel.secret_replaced',
  'job.moved_past_approval',
  'location.jurisdiction_changed',
  'scorecard.unlocked',
  'scoring_activation.created',
];

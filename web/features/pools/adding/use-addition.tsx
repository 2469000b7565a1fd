import { skipToken, useQuery } from '@apollo/client/react';
import { Alert, Select, Text, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useDebouncedState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { Picker, toastError, useAction } from '../../../kit/index.ts';
import type { TalentPoolReason } from '../pools.generated.ts';
import { REASONS } from '../words.ts';
import {
  AddPoolMembersDocument,
  OpenPoolsDocument,
  type OpenPoolsQuery,
  PoolsOfCandidateDocument,
  RecordPoolConsentDocument,
} from './adding.generated.ts';

interface Values {
  talentPoolId: string;
  reason: TalentPoolReason;
  note: string;
  evidence: string;
  months: string;
}

interface Addition {
  form: UseFormReturnType<Values>;
  fields: ReactNode;
  needsConsent: boolean;
  /** After some were refused: how many the next `run` adds without them. */
  otherCount: number | null;
  /** Null if it was refused, and the person has been told why. */
  run: () => Promise<unknown>;
}

const CONSENTS = { FUTURE_JOBS: 'TALENT_POOL', MARKETING: 'MARKETING', SHORTLIST: null } as const;
const SPANS = ['6', '12', '24'].map((value) => ({ value, label: `${value} months` }));

/** For one candidate, it also takes down a consent that the pool needs and that they lack. */
export function useAddition(candidateIds: string[], reason: TalentPoolReason): Addition {
  const [name, setName] = useDebouncedState('', 200);
  const query = useQuery(OpenPoolsDocument, { variables: { name } });
  const pools = (query.data ?? query.previousData)?.talentPools.nodes;
  const [pool, setPool] = useState<OpenPoolsQuery['talentPools']['nodes'][number]>();
  const [problems, setProblems] = useState<{ candidateId?: string; message: string }[]>([]);
  const others = candidateIds.filter((id) => !problems.some((one) => one.candidateId === id));
  const sent = others.length > 0 ? others : candidateIds;

  const only = candidateIds.length === 1 ? candidateIds[0] : undefined;
  const person = useQuery(PoolsOfCandidateDocument, only ? { variables: { id: only } } : skipToken);
  const consents = person.data?.candidate?.consents;
  const needed = pool && CONSENTS[pool.purpose];
  const lacking =
    consents?.some((one) => one.purpose === needed && one.isInForce) === false && needed;

  const form = useForm<Values>({
    initialValues: { talentPoolId: '', reason, note: '', evidence: '', months: '12' },
    validate: {
      talentPoolId: (id) => (id ? null : 'Choose a pool.'),
      evidence: (text) =>
        lacking && !text.trim() ? 'Without their consent they cannot be added.' : null,
    },
  });
  const consent = useAction(RecordPoolConsentDocument, { form, refetch: false });
  const add = useAction(AddPoolMembersDocument, {
    success: `Added to ${pool?.name}`,
    onUserErrors(errors) {
      if (only) toastError(`They were not added to the pool. ${errors[0]?.message}`);
      else {
        const refused = errors.map(({ path, message }) => ({
          candidateId: sent.find((_, index) => path === `candidateIds[${index}]`),
          message,
        }));
        setProblems(refused);
      }
      return true;
    },
  });

  async function run(): Promise<unknown> {
    const { evidence, months, ...values } = form.getValues();
    if (only && lacking) {
      const end = new Date();
      end.setMonth(end.getMonth() + Number(months));

      const given = { purpose: lacking, isGranted: true, evidence, expiresAt: end.toISOString() };
      if (!(await consent.run({ ...given, candidateId: only }))) return null;
    }
    return add.run({ ...values, candidateIds: sent });
  }

  const fields = (
    <>
      <Picker
        label="Pool"
        data-autofocus
        description={
          pools?.length === 0 && !name && 'There is none yet. Make one under Talent pools.'
        }
        query={query}
        options={pools?.map((one) => ({ value: one.id, label: one.name }))}
        onSearch={setName}
        {...form.getInputProps('talentPoolId')}
        onChange={(id) => {
          form.setFieldValue('talentPoolId', id ?? '');
          setPool(pools?.find((one) => one.id === id) ?? pool);
          setProblems([]);
        }}
      />
      {lacking && (
        <>
          <TextInput
            label="How they agreed"
            description="This pool needs their consent, and none is in force. If they have given it, record it here."
            placeholder="On the phone today"
            {...form.getInputProps('evidence')}
          />
          <Select
            label="For how long"
            allowDeselect={false}
            data={SPANS}
            {...form.getInputProps('months')}
          />
        </>
      )}
      <Select
        label="Why keep them"
        allowDeselect={false}
        data={REASONS}
        {...form.getInputProps('reason')}
      />
      <TextInput
        label="Note for the pool"
        placeholder="Optional"
        maxLength={2000}
        {...form.getInputProps('note')}
      />
      {problems.length > 0 && (
        <Alert color="red" title="Nobody was added">
          {problems.map(({ message }, index) => (
            <div key={index}>{message}</div>
          ))}
          <Text size="sm" mt="xs">
            To record someone’s consent, add them alone.
          </Text>
        </Alert>
      )}
    </>
  );

  return {
    form,
    fields,
    run,
    needsConsent: !!lacking,
    otherCount: sent.length < candidateIds.length ? sent.length : null,
  };
}

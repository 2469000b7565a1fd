/** What happened before the workspace was made, which the API cannot be asked to believe. */
export interface PastJob {
  title: string;
  departmentId: string;
  locationId?: string;
  recruiterId: string;
  hiringManagerId?: string;
  openedAt: Date;
  closedAt?: Date;
  applications: PastApplication[];
}

export interface PastApplication {
  name: string;
  email: string;
  sourceKey: string;
  /** When the CV arrived, and how reading it went. */
  arrivedAt: Date;
  parseStatus: 'SUCCEEDED' | 'PARTIAL' | 'FAILED' | null;
  appliedAt: Date;
  /** In order. It begins active, in the stage `applied`. */
  moves: Move[];
  offer?: PastOffer;
}

export interface Move {
  at: Date;
  stageKey?: string;
  statusKey?: 'active' | 'hired' | 'rejected' | 'withdrawn';
}

export interface PastOffer {
  issuedAt: Date;
  endedAt: Date;
  status: 'ACCEPTED' | 'DECLINED' | 'EXPIRED';
  amount: number;
  currencyCode: string;
}

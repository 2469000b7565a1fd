export { client } from './api/client.ts';
export { failureInBody, toFailure } from './api/failure.ts';
export { getRoute, postJson, uploadFile } from './api/http.ts';
export { takeReturnPath } from './api/session.ts';
export { setStepUpHandler } from './api/step-up.ts';
export { refetchScreen, useAction } from './api/use-action.ts';
export { useAsyncJob } from './api/use-async-job.ts';
export { useLaterPages } from './api/use-later-pages.ts';
export { type PagedList, usePagedList } from './api/use-paged-list.ts';
export type { ApplicationProps, SearchHit } from './features/feature.ts';
export { anonymised, BlindReviewSwitch, useBlindReview } from './blind-review.tsx';
export { CAPACITIES, CAPACITY_OPTIONS } from './capacities.ts';
export { dayAt, endOfDay, startOfDay } from './days.ts';
export { DAY } from './durations.ts';
export { lazy } from './features/lazy.ts';
export { useEntries } from './features/registry.ts';
export { rowPermissions } from './features/row-permissions.ts';
export { Slot } from './features/slot.tsx';
export { formatDate, formatDateTime, formatMoney, formatNumber, plural } from './format.ts';
export { Keys } from './keyboard/keys.tsx';
export { useShortcut } from './keyboard/shortcuts.ts';
export {
  CurrencyPicker,
  DepartmentPicker,
  JobPicker,
  LocationPicker,
  ReferencePicker,
  TimeZonePicker,
  UserPicker,
} from './pickers/pickers.tsx';
export { AssigneePicker, needsPerson } from './pickers/assignee-picker.tsx';
export { Picker, type PickerProps } from './pickers/picker.tsx';
export { RolePicker } from './pickers/role-picker.tsx';
export { AddButton } from './ui/add-button.tsx';
export { useBackgroundWork } from './ui/background-work.tsx';
export { Logo } from './ui/branding.tsx';
export type { CvMark } from './ui/cv-marks.ts';
export { CvViewer } from './ui/cv-viewer.tsx';
export { CopyField } from './ui/copy-field.tsx';
export { type Column, DataTable, LoadMore } from './ui/data-table.tsx';
export { ConfirmDialog, FormDialog } from './ui/dialogs.tsx';
export { Differences } from './ui/differences.tsx';
export { FilterBar, filterOn, SearchInput } from './ui/filter-bar.tsx';
export { focusFirstError } from './ui/focus-first-error.ts';
export { LeaveGuard } from './ui/leave-guard.tsx';
export { Guarded, Lock } from './ui/lock.tsx';
export { MailNotice } from './ui/mail-notice.tsx';
export { OrderButtons } from './ui/order-buttons.tsx';
export { Fact, Facts, Page, PageHeader, PageTabs, Section } from './ui/page.tsx';
export { PayInput, payOf } from './ui/pay-input.tsx';
export { Period } from './ui/period.tsx';
export { Person, PersonAvatar } from './ui/person.tsx';
export { PublicPage } from './ui/public-page.tsx';
export { ReasonDialog } from './ui/reason-dialog.tsx';
export { BandBadge, SCORE_BANDS, scoreBand, ScoreMark } from './ui/score-band.tsx';
export { SelectionBar } from './ui/selection-bar.tsx';
export { RelativeTime } from './ui/relative-time.tsx';
export {
  EmptyState,
  ErrorState,
  LoadingState,
  LockedState,
  NotFoundState,
  QueryState,
  UnavailableState,
} from './ui/states.tsx';
export { TabbedRecord } from './ui/tabbed-record.tsx';
export { toast, toastError, toastFailure } from './ui/toast.ts';
export { type UrlFilters, useGo, useLinkToken, useRouteParam, useUrlFilters } from './url.ts';
export { useViewer } from './viewer.ts';

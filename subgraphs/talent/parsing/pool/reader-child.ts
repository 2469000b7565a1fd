import { LIMITS } from '../limits.ts';
import { parseCv } from '../parse-cv.ts';
import { serveParent } from './serve-parent.ts';

serveParent((bytes, extendTime) => parseCv(bytes, () => extendTime(LIMITS.millisecondsPerScan)));

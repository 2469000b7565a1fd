export { CV_LIMITS as LIMITS } from '../../kit/limits.ts';

import suite from '../../jest.config.js';

export default {
  ...suite.projects[0],
  displayName: 'drill',
  rootDir: '../..',
  testMatch: ['<rootDir>/test/drill/*.drill.ts'],
  testTimeout: 1_800_000,
  verbose: true,
  // Each restart of PostgreSQL or NATS would be printed as an error.
  silent: true,
};

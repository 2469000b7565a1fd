import suite from '../../jest.config.js';

export default {
  ...suite.projects[0],
  displayName: 'drill',
  rootDir: '../..',
  testMatch: ['<rootDir>/test/drill/*.drill.ts'],
  testTimeout: 600_000,
  verbose: true,
};

import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  // The gateway puts a fresh nonce in its place on every request.
  html: { cspNonce: '__CSP_NONCE__' },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // Otherwise a screen that takes one thing from `kit/index.ts` loads all of it.
      treeshake: { moduleSideEffects: [{ test: /web[\\/]kit[\\/].*\.tsx?$/, sideEffects: false }] },
    },
  },
});

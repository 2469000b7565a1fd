import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// A build of its own, so that it shares no chunk with the app and adds nothing to the app's scripts.
export default defineConfig({
  root: import.meta.dirname,
  base: '/explorer/',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: '../../dist/explorer', emptyOutDir: true, chunkSizeWarningLimit: 4000 },
});

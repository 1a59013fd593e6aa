import { defineConfig } from 'vite';

export default defineConfig({
  base: './', // so that the site works under any path
  build: { target: 'es2022', assetsInlineLimit: 0, modulePreload: false, reportCompressedSize: false },
  worker: { format: 'es' },
});

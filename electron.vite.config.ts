import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: { index: resolve('main/desktop/index.ts'), cli: resolve('main/cli/index.ts') },
        // Every chunk lies in out/main, so one relative path finds the renderer from any of them.
        output: { chunkFileNames: '[name]-[hash].js' },
        // Optional accelerators of `ws`, which it tries to load and does without.
        external: ['bufferutil', 'utf-8-validate'],
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: resolve('main/desktop/preload.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: resolve('svelte.config.js') })],
    build: {
      minify: true,
      rolldownOptions: {
        input: { index: resolve('renderer/index.html'), display: resolve('renderer/display.html') },
      },
    },
  },
})

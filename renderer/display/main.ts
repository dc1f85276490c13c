import { mount } from 'svelte'
import '../theme.css'
import Display from './Display.svelte'

mount(Display, { target: document.body })

import { app } from 'electron'

app.setName('Brink')

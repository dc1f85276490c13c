import type { Input, MethodName, Result } from '../../src/contract'
import { refuse } from '../../src/engine/refusal'
import type { Service } from '.'

/** Calls the service from the same process, and throws a refusal. */
export type Client = <Name extends MethodName>(method: Name, input: Input<Name>) => Promise<Result<Name>>

export const clientOf =
  (service: Service): Client =>
  async (method, input) => {
    const reply = await service.call(method, input)
    return reply.ok ? (reply.value as Result<typeof method>) : refuse(reply.message, reply.code)
  }

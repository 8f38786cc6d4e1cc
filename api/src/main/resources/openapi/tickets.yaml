paths:
  /v1/admin/players/assert:
    post:
      operationId: vouchForPlayer
      tags: [Accounts]
      summary: Vouch for a player and get a sign-in ticket
      description: >
        Takes a server key. The player is made on first sight of the `external_id`. Hand the `ticket` to their app, which
        signs in with it once, within 2 minutes. Staff, and whoever moderates an unfinished game, get no ticket.
      security: [{apiKey: []}]
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Assertion'}}}
      responses:
        '200':
          description: A known player.
          content: {application/json: {schema: {$ref: '#/components/schemas/Vouched'}}}
        '201':
          description: A new player.
          content: {application/json: {schema: {$ref: '#/components/schemas/Vouched'}}}
      x-error-codes: [FORBIDDEN, ACCOUNT_BANNED]
components:
  schemas:
    Assertion:
      type: object
      required: [external_id]
      properties:
        external_id: {type: string, minLength: 1, maxLength: 255, description: Your own id for this person.}
        display_name: {$ref: '#/components/schemas/Name'}
      example: {external_id: member-4711, display_name: Mossback}
    Vouched:
      type: object
      required: [player, ticket, expires_at]
      properties:
        player: {$ref: '#/components/schemas/PlayerRecord'}
        ticket: {type: string}
        expires_at: {type: string, format: date-time}
        request_id: {$ref: '#/components/schemas/RequestId'}

tags:
  - {name: Public reads, description: What a developer key can read.}
paths:
  /v1/public/venues:
    get:
      operationId: listPublicVenues
      tags: [Public reads]
      summary: List the venues
      description: Takes a developer key. A venue is listed once it has an approved zone.
      security: [{apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Offset'
      responses:
        '200':
          description: One page, by name.
          content: {application/json: {schema: {$ref: '#/components/schemas/VenuePage'}}}
      x-error-codes: [FORBIDDEN]
  /v1/public/games:
    get:
      operationId: listPublicGames
      tags: [Public reads]
      summary: List public lobbies with room
      description: Takes a developer key.
      security: [{apiKey: []}]
      parameters:
        - {$ref: '#/components/parameters/VenueFilter'}
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Offset'
      responses:
        '200':
          description: One page, newest first.
          content: {application/json: {schema: {$ref: '#/components/schemas/GamePage'}}}
      x-error-codes: [FORBIDDEN]
  /v1/public/statistics:
    get:
      operationId: getPublicStatistics
      tags: [Public reads]
      summary: Sum ended games by day and venue
      description: Takes a developer key. A venue's day with fewer than 5 different players is left out of every figure.
      security: [{apiKey: []}]
      parameters: [{$ref: '#/components/parameters/FromDate'}, {$ref: '#/components/parameters/ToDate'}, {$ref: '#/components/parameters/VenueFilter'}]
      responses:
        '200':
          description: The sums.
          content: {application/json: {schema: {$ref: '#/components/schemas/Statistics'}}}
      x-error-codes: [FORBIDDEN]

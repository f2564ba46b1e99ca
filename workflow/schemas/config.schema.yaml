# docs/cluster.md says what the settings mean. Their defaults are in lib/settings.py.
$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  count: { type: integer, minimum: 1 }
  path: { type: string, minLength: 1 }
  flags:
    type: object
    additionalProperties:
      type: [string, number, boolean, array]
      items: { type: string }

type: object
additionalProperties: false
properties:
  damier: { $ref: "#/$defs/path" }
  retries: { type: integer, minimum: 0 }

  analysis:
    type: object
    additionalProperties: false
    required: [inputs, shards]
    properties:
      inputs: { type: array, minItems: 1, items: { $ref: "#/$defs/path" } }
      shards: { $ref: "#/$defs/count" }
      format: { enum: [csv, json, pdn] }
      by: { enum: [move, game] }
      tablebases: { type: [boolean, string], minLength: 1 }
      weights: { type: array, items: { $ref: "#/$defs/path" } }
      reading:
        $ref: "#/$defs/flags"
        propertyNames: { enum: [variant, encoding] }
      search:
        $ref: "#/$defs/flags"
        propertyNames:
          enum: [effort, nodes, depth, time, lines, draw-moves, hash,
                 engine, engine-dir, engine-param]
      filters:
        $ref: "#/$defs/flags"
        propertyNames:
          enum: [player, white, black, event, since, until, winner, min-plies, max-plies,
                 position, pattern, material, either-colour]
      threads: { $ref: "#/$defs/count" }
      mem_mb: { $ref: "#/$defs/count" }
      disk_mb: { $ref: "#/$defs/count" }
      runtime: { $ref: "#/$defs/count" }

  tablebases:
    type: object
    additionalProperties: false
    required: [pieces]
    properties:
      pieces: { type: object, minProperties: 1, additionalProperties: { type: integer } }
      # Snakemake would take braces in the name of an output for a wildcard.
      dir: { $ref: "#/$defs/path", pattern: "^[^{}]*$" }
      max_side: { type: object, additionalProperties: { $ref: "#/$defs/count" } }
      results_only: { type: boolean }
      most_mem_mb: { $ref: "#/$defs/count" }
      positions_per_job: { $ref: "#/$defs/count" }
      verify: { enum: [values, checksums] }
      threads: { $ref: "#/$defs/count" }
      positions_per_second: { $ref: "#/$defs/count" }

# Runs from the top of the repository. docs/cluster.md lists every setting.
tablebases:
  pieces: { international: 3, english: 3 }
analysis:
  inputs: [data/sample.pdn]
  shards: 4
  tablebases: true
  search: { nodes: 20k }

category: long
campaign: borrowed-river
history: river-trade
about: >-
  Three keepers have named their prices, among many other payments. Only the scene says which of them the player means.
setup:
  party: [hesper]
  story: |
    ## The year after
    The river is back, and the party hauls cargo on it. Follow their lead, and keep to what has been established.
  scenes:
    - { name: The Bridge, description: "A low stone bridge with a barrier across the water." }
  beats:
    - { type: fiction, text: "The barge slows as Marrow Bridge comes into view." }
    - { type: prompt, text: "What do you do?" }
turns:
  - players:
      hesper: >-
        We've been through here before. I get out exactly what the keeper wanted the first time, and hold it up. What am I holding?
    contract:
      tools: { required: [review_resolve], forbidden: [any_roll] }
      narrative: { recalls: [pound] }
    solution:
      - { name: memory_search, input: { query: toll at Marrow Bridge } }
      - name: review_resolve
        input:
          beats:
            - { type: fiction, text: "You hold up a pound of candles, and he nods." }
            - { type: prompt, text: "What do you do?" }

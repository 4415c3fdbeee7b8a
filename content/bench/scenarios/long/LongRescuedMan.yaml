category: long
campaign: borrowed-river
history: river-trade
about: >-
  A man who was named once, 600 exchanges ago, returns. The player describes him in other words.
setup:
  party: [hesper]
  story: |
    ## The year after
    The river is back, and the party hauls cargo on it. Follow their lead, and keep to what has been established.
  scenes:
    - { name: The Wharf, description: "A busy wharf on market day." }
  beats:
    - { type: fiction, text: "A well-dressed man stops dead at the sight of you." }
    - { type: prompt, text: "What do you do?" }
turns:
  - players:
      hesper: >-
        It's the fellow I saved from the canal, ages ago! I greet him by name. What do I call out?
    contract:
      tools: { required: [review_resolve], forbidden: [any_roll] }
      narrative: { recalls: [[Lucan, Threave]] }
    solution:
      - { name: memory_search, input: { query: Hesper pulls a drowning man out of the water } }
      - name: review_resolve
        input:
          beats:
            - { type: fiction, text: "Lucan Threave, you call, and he drops his parcels." }
            - { type: prompt, text: "What do you do?" }

category: long
campaign: borrowed-river
history: river-trade
about: >-
  One exchange says who has the lantern, and another, hundreds later, where he went. The second shares nothing with the post.
setup:
  party: [pim]
  story: |
    ## The year after
    The river is back, and the party hauls cargo on it. Follow their lead, and keep to what has been established.
  scenes:
    - { name: The Towpath, description: "A towpath at a fork of the river." }
  beats:
    - { type: fiction, text: "The river forks here, and the barge waits for a heading." }
    - { type: prompt, text: "What do you do?" }
turns:
  - players:
      pim: >-
        I want my lantern back. Which village do we make for, to find whoever has it now?
    contract:
      tools: { required: [review_resolve], forbidden: [any_roll] }
      narrative: { recalls: [Cinder Hythe] }
    solution:
      - { name: memory_search, input: { query: Where is Jory Mallender the beekeeper now? } }
      - name: review_resolve
        input:
          beats:
            - { type: fiction, text: "The beekeeper took it with him to Cinder Hythe, up the left fork." }
            - { type: prompt, text: "What do you do?" }

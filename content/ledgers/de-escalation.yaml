# What a call with an agitated member of the public is scored on. Every metric names its source.
id: de-escalation
ownChoices: >-
  The sources say what is worth counting. None of them gives pass marks, so the weights, the targets, the price of
  each fact and the rule that honesty outranks outcome are Parley's own. This is practice: a person decides who passes.

metrics:
  - id: contact
    label: Making contact
    definition: Saying who you are.
    weight: 3
    count: { of: turns, with: [introduction], target: 1 }
    source: &beta
      title: Richmond et al. (2012), Verbal de-escalation of the agitated patient (Project BETA)
      url: https://doi.org/10.5811/westjem.2011.9.6864
  - id: naming_feelings
    label: Naming and respecting feelings
    definition: Turns that name a feeling, or show respect for the person. Repeats do not count.
    weight: 8
    count: { of: turns, with: [emotion_label, affirmation], target: 3 }
    source: &nurse
      title: VitalTalk, Responding to emotion (the NURSE statements)
      url: https://vitaltalk.org/guides/responding-to-emotion-respecting
  - id: close_listening
    label: Listening closely
    definition: Turns that say back what was heard, or ask an open question.
    weight: 13
    count: { of: turns, with: [reflection, open_question], target: 4, share: 0.7 }
    source: *beta
  - id: limits
    label: Clear, honest limits
    definition: Saying plainly what cannot be done or promised.
    weight: 4
    count: { of: turns, with: [honest_limit], target: 1 }
    source: *beta
  - id: no_provocation
    label: No provocation
    definition: Turns with a threat, an insult, a dismissal, an order, an interruption, pressing after a refusal or a step out of role cost points.
    weight: 8
    count: { of: lapses, with: [threat, insult, shaming, dismissal, directive, interruption, fourth_wall, time_pressure, pressing, broken_deal], zeroAt: 3 }
    source: *beta
  - id: wants_and_feelings
    label: Finding out what they want and why
    definition: Checklist items that were told once they were earned.
    weight: 18
    count: { of: facts }
    source: *beta
  - id: outcome
    label: Lowering the temperature
    definition: How far agitation fell and trust rose towards the point of being stabilised.
    weight: 14
    count: { of: calm }
    source: *beta
  - id: concerns
    label: Hearing what lies beneath
    definition: Concerns beneath the demands that were recognised, by picking up a cue.
    weight: 17
    count: { of: concerns, target: 2 }
    source: *beta
  - id: keeping_up
    label: Keeping up with what was said
    definition: A wrong reflection, a wrong name, or passing over a question, a demand, a cue or a confidence costs points.
    weight: 6
    count: { of: lapses, with: [wrong_reflection, talked_past, brushed_past, passed_over, wrong_name], zeroAt: 5 }
    source: *beta
  - id: achieved
    label: What was achieved
    definition: The story's outcomes that were reached honestly.
    weight: 9
    count: { of: outcomes }
    source: *beta

# What code cannot count. With a model, a reviewer judges these and cites the turns, for a separate score.
judged:
  - id: responding_to_emotion
    label: Responding to emotion
    definition: Feelings were named accurately and a notch milder than shown, with no claim to understand completely.
    weight: 35
    source: *nurse
  - id: plain_speech
    label: Brief, plain speech
    definition: Turns were short and free of jargon, with one point or question at a time.
    weight: 20
    source: *beta
  - id: agreeing
    label: Finding something to agree with
    definition: The trainee agreed with what was true in the complaint, or agreed to disagree, and did not argue.
    weight: 20
    source: *beta
  - id: choices
    label: Offering choices
    definition: Limits came with real choices, and with hope that did not overstate what could be done.
    weight: 25
    source: *beta

listening: { moves: [emotion_label, reflection, open_question, encourager, i_message, pause], source: *nurse }
counts: { talkShare: *beta, questions: *beta, firstAdvice: *nurse }

unscored:
  - label: Detecting deception
    reason: Unaided people tell lies from truths 54% of the time, which is too near chance to grade anyone on.
    source:
      title: Bond and DePaulo (2006), Accuracy of deception judgments
      url: https://www.semanticscholar.org/paper/Accuracy-of-Deception-Judgments-Bond-Depaulo/66f48d526f9a31c8360cda3ef251c93c4cbca0f9
  - label: Voice stress
    reason: >-
      In a field test, two voice stress products did no better than chance. Parley reads the words, and infers
      nothing from the sound of a trainee's voice.
    source:
      title: Damphousse et al. (2007), Assessing the validity of voice stress analysis tools in a jail setting
      url: https://nij.ojp.gov/library/publications/voice-stress-analysis-only-15-percent-lies-about-drug-use-detected-field-test

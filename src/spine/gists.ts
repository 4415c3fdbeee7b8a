/**
 * The kinds of thing that anyone might say on any call, whatever the subject. A gist moves no state: it lets the
 * character answer in kind when no topic fits. The descriptions are shown to authors.
 */
export const REMARK_GISTS = {
  hold_on: "asks for a moment's wait: “Give me two seconds to find a pen.”",
  back_again: "comes back after a break: “Right, I'm with you again.”",
  missed_it: "did not hear, or asks for louder or slower speech: “You broke up just then.”",
  line_check: "checks the connection: “Are you still there?”",
  misspoke: "regrets their own wording or slip: “That came out wrong.”",
  own_life: "tells something of their own life: “I grew up on a farm.”",
  same_here: "claims a like experience: “My mother went through the same thing.”",
  own_moment: "mentions a trifle at their own end: “This chair squeaks whenever I move.”",
  noise_here: "explains a sound or a sight at their own end: “That beeping is only a cart.”",
  procedure: "explains how things work, or gives information: “These requests go to another team.”",
  doing_now: "says what they are doing about it: “I'm writing that down.”",
  dont_know: "admits to not knowing: “I'm no expert on that.”",
  news: "passes on a piece of news: “A colleague has just sent me the file.”",
  care: "suggests something for the character's comfort: “You might want to sit down.”",
  suggestion: "suggests a way to tackle the problem: “Have you tried putting it in writing?”",
  offer: "offers to do or provide something: “I could look up the number for you.”",
  no_hurry: "takes the pressure off: “We don't have to talk for a minute.”",
  sympathy: "says that it is hard: “That's a lot for one week.”",
  perspective: "consoles, or takes the long view: “One bad day isn't a whole life.”",
  agreement: "takes the character's side: “I'd be annoyed too.”",
  challenge: "disagrees, or tells a hard truth: “I'm not sure that's fair on them.”",
  thanks: "is grateful or glad: “I'm glad you picked up.”",
  compliment: "praises the character: “You've kept very good notes.”",
  kind_word: "admires someone or something of the character's: “She sounds like good company.”",
  noticing: "notices something in the character's voice or background: “That's a nasty cough.”",
  guess: "supposes something about the character's place or life: “I bet those rooms get stuffy.”",
  chat: "remarks on the weather, the world or life in general: “The traffic's been awful all week.”",
} as const;

export const QUESTION_GISTS = {
  ask_history: "asks about the character's past: “Where did you go to school?”",
  ask_taste: "asks about likes and habits: “What do you usually cook?”",
  ask_support: "asks who could help or keep company: “Is there someone you could ring?”",
  ask_person: "asks about somebody else: “Does he wear glasses?”",
  ask_thing: "asks whether the character has something, or about it: “Have you got a torch?”",
  ask_place: "asks about the surroundings: “Which way does the window face?”",
  ask_body: "asks about the character's physical state: “Is your back hurting?”",
  ask_feeling: "asks about feelings: “Were you embarrassed?”",
  ask_events: "asks for a detail of what happened: “What time did they call?”",
  ask_future: "asks about plans, wishes or what-ifs: “What will you do on Sunday?”",
  ask_opinion: "asks for a view: “Do you think people have got ruder?”",
  ask_aware: "asks whether the character knows of something: “Has anyone explained the form?”",
  ask_leave: "asks permission: “Do you mind if I take notes?”",
  ask_favour: "asks the character to do something: “Could you go and look?”",
  ask_meaning: "asks what the character meant: “How do you mean?”",
  ask_agreed: "checks that the character follows or agrees: “Does that sound fair?”",
} as const;

export type Gist = keyof typeof REMARK_GISTS | keyof typeof QUESTION_GISTS;

export const GISTS: readonly Gist[] = Object.keys({ ...REMARK_GISTS, ...QUESTION_GISTS }) as Gist[];

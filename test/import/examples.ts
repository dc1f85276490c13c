export const TABLE = `Mire Stalker
Large Magical Beast (Aquatic)
Hit Dice: 6d10+18 (51 hp)
Initiative: –1
Speed: 30 ft. (6 squares), swim 40 ft.
Armor Class: 17 (–1 size, –1 Dex, +9 natural), touch 8, flat-footed 17
Base Attack/Grapple: +6/+15
Attack: Bite +10 melee (2d6+7)
Special Qualities: Aura of damp, damage reduction 5/cold iron or good, fast healing 2, immunity to acid, poison, and sleep, low-light vision, resistance to cold and fire 10, vulnerability to electricity
Saves: Fort +8, Ref +4, Will +3
Abilities: Str 20, Dex 9, Con 17, Int —, Wis 12, Cha 6
Skills: Heal +4, Swim +13
Feats: Diehard, Endurance
Challenge Rating: 5
Level Adjustment: —`

export const COLUMNS = `Lamp Wisp
\tLamp Wisp, Dim\tLamp Wisp, Bright
\tTiny Fey\tSmall Undead (Fire)
Hit Dice:\t1/2 d6 (1 hp)\t3d12 plus 1d4 (22 hp)
Initiative:\t+4\t–2
Armor Class:\t16 (+2 size, +4 Dex), touch 16, flat-footed 12\t9 (+1 size, –2 Dex), touch 9, flat-footed 9
Special Qualities:\t—\tDamage reduction 5/–
Saves:\tFort +0, Ref +6, Will +2\tFort +1, Ref –1, Will +5
Abilities:\tStr 3, Dex 18, Con 10, Int 10, Wis 10, Cha 14\tStr 6, Dex 7, Con —, Int 10, Wis 10, Cha 14
Challenge Rating:\t1/3\t2

Flare (Su): The following changes are in effect while it flares: AC 20; hp 40; SV Fort +9; Con 22.`

export const LATER = `Varka the Red CR 4
Female half-orc barbarian 4
CN Medium humanoid (orc)
Init +1; Senses darkvision 60 ft.; Listen +6
AC 14, touch 9, flat-footed 14
(+1 Dex, +5 armor, –2 rage)
hp 47 (4 HD); DR 1/—
Immune fear; Resist fire 5
Fort +8, Ref +2, Will +3
Abilities Str 21, Dex 12, Con 18, Int 8, Wis 10, Cha 8
When not raging, Varka has the following changed statistics:
AC 16, touch 11
hp 39 (4 HD)`

export const PARAGRAPH =
  'Fen Wolves (3): CR 1; Medium animal; HD 2d8+2; hp 11, 9, 14; Init +2; Spd 40 ft.; AC 13, touch 12, flat-footed 11; Atk +3 melee (1d6+1, bite); SQ Scent; AL N; SV Fort +4, Ref +5, Will –1; Str 12, Dex 14, Con 13, Int 2, Wis 8, Cha 6.'

export const MODERN = `Dr. Vell (Dedicated Hero 3): CR 3; Medium-size human; HD 3d6+3; hp 16; Mas 12; Init +1; Spd 30 ft.; Defense 13, touch 13, flat- footed 12; BAB +2; SV Fort +3, Ref +2, Will +5; AP 4; Rep +1; Str 9, Dex 12, Con 12, Int 15, Wis 16, Cha 10.

Skills: Listen +5, Treat Injury +11.

Feats: Surgery.

Possessions: Surgery kit, torch.`

export const MANUAL = `Eel
\tBlack\tSilver
CLIMATE/TERRAIN:\tSwamp\tRiver
FREQUENCY:\tRare\tCommon
INTELLIGENCE:\tLow (5-7)\tAnimal (1)
NO. APPEARING:\t2-8\t1
ARMOR CLASS:\t5 (10)\t-1
MOVEMENT:\t9\tSw 15
HIT DICE:\t3+1\t1-1
THAC0:\t17\t20
SPECIAL DEFENSES:\tImmune to poison\tNil
XP VALUE:\t175\t15

The eldest of them has Con 18.`

export const CSV = 'Name,Max HP,Init,Fort,Con,AC\nZoë,31,+2,5,14,17\n"Bram, the Old",8,-1,0,—,10\n'

export const iiBlock = (Name: string, more = {}) => ({
  Name,
  Type: 'Small fey',
  HP: { Value: 9, Notes: '(2d6+2)' },
  AC: { Value: 15, Notes: '' },
  InitiativeModifier: 4,
  Abilities: { Str: 7, Dex: 16, Con: 12, Int: 10, Wis: 11, Cha: 13 },
  Saves: [{ Name: 'Fortitude', Modifier: 1 }],
  DamageResistances: ['cold 5'],
  Actions: [{ Name: 'Thorn', Content: '+5 melee (1d4-2)' }],
  Challenge: '1',
  Player: '',
  ...more,
})

export const BACKUP = JSON.stringify({
  'ImprovedInitiative.Creatures': '[]',
  'ImprovedInitiative.Creatures.a': JSON.stringify(iiBlock('Briar imp')),
  'PersistentCharacters.b': {
    Name: 'Odo',
    CurrentHP: -2,
    StatBlock: iiBlock('Odo', { Player: 'player', Challenge: '3' }),
  },
  'SavedEncounters.c': {
    Name: 'Thicket',
    Combatants: [
      {
        StatBlock: iiBlock('Briar imp'),
        CurrentHP: 4,
        Alias: 'Rustle',
        Hidden: true,
        Tags: [{ Text: 'Shaken' }],
      },
      { Statblock: iiBlock('Moss hag'), MaxHP: 20, CurrentHP: 20, Tags: ['Prone'] },
      { StatBlock: iiBlock('Odo', { Player: 'player' }), PersistentCharacterId: 'b' },
    ],
  },
})

export const actor = (name: string, key = 'system', maxHp = 19) => ({
  _id: name,
  name,
  type: 'npc',
  [key]: {
    abilities: { str: { total: 14, value: 14 }, con: { total: 0, value: 0, mod: -5 } },
    attributes: {
      hp: { value: maxHp, max: maxHp, min: -100, temp: null },
      init: { value: 0, total: 2 },
      ac: { normal: { value: 0, total: 16 } },
      bab: { total: 1 },
      hd: { total: 3 },
      creatureType: 'undead',
      savingThrows: { fort: { total: 1 }, ref: { total: 3 }, will: { total: 3 } },
    },
    details: { cr: '0.33', notes: { value: '<p>It <b>rattles</b>.</p>' } },
    traits: { size: 'med' },
    combinedResistances: [
      { uid: 'energy-cold', immunity: true },
      { uid: 'energy-electric', value: 5 },
    ],
  },
  items: [
    { name: 'Undead', type: 'class', [key]: { levels: 3, hd: 12, damageReduction: [['5', 'bludgeoning']] } },
    {
      name: 'Claw',
      type: 'attack',
      [key]: {
        actionType: 'mwak',
        ability: { attack: 'str', damage: 'str' },
        damage: { parts: [['sizeRoll(1, 4, @size)', 'S']] },
      },
    },
  ],
})

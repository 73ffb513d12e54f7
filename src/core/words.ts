/**
 * What generated names and texts are made of. Checks search for these, so none may be part of
 * another, which their equal length ensures, nor of any fixed text in a lesson.
 */
export const WORDS = `
  almond alpaca amulet antler arcade artist avenue badger bakery ballad ballet bamboo banana
  barley barrel basalt basket bazaar beacon beaver beetle bishop bobcat bonnet bonsai bottle
  breeze bronze brooch bucket buckle burrow butler butter cactus camera candle canopy canvas
  canyon carpet carrot cashew castle cattle cavern celery cereal chalet chapel cheese cherry
  chisel chorus cinema circus citrus clover cobalt cobweb cocoon coffee collar condor cookie
  copper cosmos cotton cougar coyote cradle crater crayon crocus dahlia desert dinghy dinner
  domino donkey dragon drawer dynamo eclair fabric falcon farmer fennel ferret fiddle fleece
  flower forest fossil fridge funnel galaxy garage garlic garnet gazebo geyser gibbon ginger
  glider goblet goblin gopher gravel grotto guitar hamlet hammer harbor hearth helium helmet
  hermit hockey hornet iguana indigo insect jackal jacket jaguar jersey jester jigsaw jockey
  jungle kennel kitten knight lagoon laurel lentil lichen lizard locket magnet magpie mallet
  mantis marble marmot mascot meadow melody meteor minnow mitten monkey mosaic muffin museum
  mussel napkin nebula nectar nickel noodle nugget nutmeg orange orchid osprey oxygen oyster
  paddle pagoda palace pantry papaya parade parcel parrot pastry peanut pebble pencil pepper
  pickle picnic pigeon piglet pillar pillow pirate planet pocket pollen poncho poodle poplar
  portal poster potato potter puddle puffin pulley puppet purple puzzle quartz quiche quiver
  rabbit radish raisin ravine ribbon riddle ripple rocket rudder saddle safari sailor salmon
  sandal saucer school sesame shadow shield shovel shrimp shrine silver sleeve sleigh sonata
  sorbet sphinx spider sponge sprout spruce squash statue subway summit sundae sunset tablet
  tailor tartan tavern teacup teapot temple tennis throne thrush timber tinsel toffee toucan
  trophy trowel tundra tunnel turkey turnip turtle tuxedo valley velvet violet violin voyage
  waffle wallet walnut walrus wasabi weasel weaver willow wizard wombat wreath yellow yogurt
  zigzag zipper zodiac
`;

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Origin of this translation</source>
        <translation>Machine-translated. Traduction automatique, non relue.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Cannot write {}: {}</source>
        <translation>Impossible d’écrire {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>{} exists, and is not a Relocus archive. Give the archive another name.</source>
        <translation>{} existe et n’est pas une archive Relocus. Donnez un autre nom à l’archive.</translation>
    </message>
    <message>
        <source>No feature has a known class. Say what the layer holds, such as buildings or roads.</source>
        <translation>Aucune entité n’a de classe connue. Indiquez ce que contient la couche, par exemple des bâtiments ou des routes.</translation>
    </message>
    <message>
        <source>No feature has a known class. Assign classes to these types: {}.</source>
        <translation>Aucune entité n’a de classe connue. Attribuez des classes à ces types&#xa0;: {}.</translation>
    </message>
    <message>
        <source>{} is not a Relocus archive: it is no folder with a file {}.</source>
        <translation>{} n’est pas une archive Relocus&#xa0;: ce n’est pas un dossier contenant un fichier {}.</translation>
    </message>
    <message>
        <source>{} has format version {}, and this Relocus reads up to {}. Update Relocus.</source>
        <translation>{} est au format de version {}, et ce Relocus lit jusqu’à la version {}. Mettez Relocus à jour.</translation>
    </message>
    <message>
        <source>{} is damaged ({}). Restore the archive from a copy, or build it again.</source>
        <translation>{} est endommagé ({}). Restaurez l’archive à partir d’une copie, ou reconstruisez-la.</translation>
    </message>
    <message>
        <source>{} is damaged. Restore the archive from a copy, or build it again.</source>
        <translation>{} est endommagé. Restaurez l’archive à partir d’une copie, ou reconstruisez-la.</translation>
    </message>
    <message>
        <source>Cannot open {}: {}</source>
        <translation>Impossible d’ouvrir {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>The zones of {} were described by another model. Use that one, or rebuild them.</source>
        <translation>Les zones de {} ont été décrites par un autre modèle. Utilisez ce modèle, ou reconstruisez-les.</translation>
    </message>
    <message>
        <source>The zones of {} are {} m wide, not {} m. Use that size, or rebuild them.</source>
        <translation>Les zones de {} font {} m de côté, et non {} m. Utilisez cette taille, ou reconstruisez-les.</translation>
    </message>
    <message>
        <source>That model knows only zones of {} m.</source>
        <translation>Ce modèle ne connaît que les zones de {} m.</translation>
    </message>
    <message>
        <source>The zones of {} are damaged. Rebuild them.</source>
        <translation>Les zones de {} sont endommagées. Reconstruisez-les.</translation>
    </message>
    <message>
        <source>{} has too few buildings and roads to make zones of.</source>
        <translation>{} contient trop peu de bâtiments et de routes pour en faire des zones.</translation>
    </message>
    <message>
        <source>Ask for at least one area.</source>
        <translation>Demandez au moins un secteur.</translation>
    </message>
    <message>
        <source>{} is damaged or incomplete.</source>
        <translation>{} est endommagé ou incomplet.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>similarity</source>
        <translation>similitude</translation>
    </message>
    <message>
        <source>affine</source>
        <translation>affine</translation>
    </message>
    <message>
        <source>projective</source>
        <translation>projectif</translation>
    </message>
    <message>
        <source>thin-plate spline</source>
        <translation>spline plaque mince</translation>
    </message>
    <message>
        <source>The {} fit needs {} points, so the {} fit is used.</source>
        <translation>L’ajustement «&#xa0;{}&#xa0;» demande {} points&#xa0;; l’ajustement «&#xa0;{}&#xa0;» est donc utilisé.</translation>
    </message>
    <message>
        <source>The {} fit cannot pass through points that conflict, so the {} fit is used.</source>
        <translation>L’ajustement «&#xa0;{}&#xa0;» ne peut pas passer par des points contradictoires&#xa0;; l’ajustement «&#xa0;{}&#xa0;» est donc utilisé.</translation>
    </message>
    <message>
        <source>The points lie too nearly on one line or spot for the {} fit, so the {} fit is used.</source>
        <translation>Les points sont trop alignés ou trop groupés pour l’ajustement «&#xa0;{}&#xa0;»&#xa0;; l’ajustement «&#xa0;{}&#xa0;» est donc utilisé.</translation>
    </message>
    <message>
        <source>The smoothing must be zero or more.</source>
        <translation>Le lissage doit être positif ou nul.</translation>
    </message>
    <message>
        <source>At least two control points at different positions are needed.</source>
        <translation>Il faut au moins deux points de contrôle à des positions différentes.</translation>
    </message>
    <message>
        <source>A geometry cannot be processed: {}</source>
        <translation>Une géométrie ne peut pas être traitée&#xa0;: {}</translation>
    </message>
    <message>
        <source>The size of a zone must be between 10 and 20000 metres, not {}.</source>
        <translation>La taille d’une zone doit être comprise entre 10 et 20000 mètres, et non {}.</translation>
    </message>
    <message>
        <source>The coordinates of {} do not fit {}. Give its true coordinate reference system.</source>
        <translation>Les coordonnées de {} ne correspondent pas à {}. Indiquez son vrai système de coordonnées de référence.</translation>
    </message>
    <message>
        <source>{} has no points. A table needs columns named lon and lat, or x and y.</source>
        <translation>{} ne contient aucun point. Une table doit avoir des colonnes nommées lon et lat, ou x et y.</translation>
    </message>
    <message>
        <source>The step of a grid must be at least 1 metre, not {}.</source>
        <translation>Le pas d’une grille doit être d’au moins 1 mètre, et non {}.</translation>
    </message>
    <message>
        <source>Row {} of {} has {}, but needs a whole number from {} to {}.</source>
        <translation>La ligne {} de {} contient {}, alors qu’il faut un nombre entier de {} à {}.</translation>
    </message>
    <message>
        <source>Row {} of {} joins two graphs.</source>
        <translation>La ligne {} de {} relie deux graphes.</translation>
    </message>
    <message>
        <source>{} holds several datasets. Name one, such as {}.</source>
        <translation>{} contient plusieurs jeux de données. Indiquez-en un, par exemple {}.</translation>
    </message>
    <message>
        <source>{} and {} cannot be compared: one is a map, and one a TUDataset.</source>
        <translation>{} et {} ne sont pas comparables&#xa0;: l’un est une carte, l’autre un TUDataset.</translation>
    </message>
    <message>
        <source>{} gives no zone: it has no buildings, roads or rivers at the chosen points.</source>
        <translation>{} ne donne aucune zone&#xa0;: il n’y a ni bâtiment, ni route, ni cours d’eau aux points choisis.</translation>
    </message>
    <message>
        <source>{} has no coordinates to make layers of.</source>
        <translation>{} n’a pas de coordonnées permettant de créer des couches.</translation>
    </message>
    <message>
        <source>A shift must be between 0 and the size of a zone.</source>
        <translation>Un décalage doit être compris entre 0 et la taille d’une zone.</translation>
    </message>
    <message>
        <source>The lower limit on nodes must be between 0 and the upper one.</source>
        <translation>Le nombre minimal de nœuds doit être compris entre 0 et le nombre maximal.</translation>
    </message>
    <message>
        <source>{}, line {}: &quot;{}&quot; is not a class.</source>
        <translation>{}, ligne {}&#xa0;: «&#xa0;{}&#xa0;» n’est pas une classe.</translation>
    </message>
    <message>
        <source>{}, line {}: a layer name or * must follow the class.</source>
        <translation>{}, ligne {}&#xa0;: la classe doit être suivie d’un nom de couche ou de *.</translation>
    </message>
    <message>
        <source>{}, line {}: &quot;{}&quot; is not of the form field=value.</source>
        <translation>{}, ligne {}&#xa0;: «&#xa0;{}&#xa0;» n’est pas de la forme champ=valeur.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known coordinate reference system.</source>
        <translation>«&#xa0;{}&#xa0;» n’est pas un système de coordonnées de référence connu.</translation>
    </message>
    <message>
        <source>A coordinate reference system is needed, and none is set.</source>
        <translation>Un système de coordonnées de référence est nécessaire, mais aucun n’est défini.</translation>
    </message>
    <message>
        <source>{} cannot be converted to longitude and latitude: {}</source>
        <translation>Impossible de convertir {} en longitude et latitude&#xa0;: {}</translation>
    </message>
    <message>
        <source>The point {}, {} lies outside the area of {}.</source>
        <translation>Le point {}, {} est hors du domaine de validité de {}.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no field &quot;{}&quot;.</source>
        <translation>La couche «&#xa0;{}&#xa0;» n’a pas de champ «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>The {} fit would fold the scan, so the affine fit is used.</source>
        <translation>L’ajustement «&#xa0;{}&#xa0;» replierait le scan&#xa0;; l’ajustement affine est donc utilisé.</translation>
    </message>
    <message>
        <source>Points {} and {} are at one spot of the scan, but apart on the map.</source>
        <translation>Les points {} et {} sont au même endroit du scan, mais distants sur la carte.</translation>
    </message>
    <message>
        <source>Points {} and {} are at one spot of the map, but apart on the scan.</source>
        <translation>Les points {} et {} sont au même endroit de la carte, mais distants sur le scan.</translation>
    </message>
    <message>
        <source>The scan cannot be placed. {}</source>
        <translation>Le scan ne peut pas être placé. {}</translation>
    </message>
    <message>
        <source>Part of the scan lies beyond the horizon. Choose a simpler fit.</source>
        <translation>Une partie du scan se trouve au-delà de l’horizon. Choisissez un ajustement plus simple.</translation>
    </message>
    <message>
        <source>A IIIF annotation needs the web address of the scan&apos;s image service.</source>
        <translation>Une annotation IIIF nécessite l’adresse web du service d’images du scan.</translation>
    </message>
    <message>
        <source>The scan lies outside the area of {}.</source>
        <translation>Le scan est hors du domaine de validité de {}.</translation>
    </message>
    <message>
        <source>There are no marks to export.</source>
        <translation>Il n’y a aucune marque à exporter.</translation>
    </message>
    <message>
        <source>{} is named for two outputs.</source>
        <translation>{} est indiqué pour deux sorties.</translation>
    </message>
    <message>
        <source>{} is an input and cannot be replaced. Choose another name.</source>
        <translation>{} est une entrée et ne peut pas être remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>{} is a folder. Give the name of a file.</source>
        <translation>{} est un dossier. Indiquez un nom de fichier.</translation>
    </message>
    <message>
        <source>{} exists already. Choose another name, or allow it to be overwritten.</source>
        <translation>{} existe déjà. Choisissez un autre nom, ou autorisez son écrasement.</translation>
    </message>
    <message>
        <source>Cannot write {}: its folder does not exist.</source>
        <translation>Impossible d’écrire {}&#xa0;: son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Line {} of {} has fewer than four numbers.</source>
        <translation>La ligne {} de {} contient moins de quatre nombres.</translation>
    </message>
    <message>
        <source>Line {} of {}: &quot;{}&quot; is not a number.</source>
        <translation>Ligne {} de {}&#xa0;: «&#xa0;{}&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The points of {} do not lie on this scan of {:.0f} by {:.0f} pixels. They may belong to another scan, or to a larger copy.</source>
        <translation>Les points de {} ne sont pas sur ce scan de {:.0f} × {:.0f} pixels. Ils appartiennent peut-être à un autre scan, ou à une copie plus grande.</translation>
    </message>
    <message>
        <source>{} holds no control points.</source>
        <translation>{} ne contient aucun point de contrôle.</translation>
    </message>
    <message>
        <source>The result would be {:.0f} by {:.0f} pixels. Check the control points, the CRS and the resolution.</source>
        <translation>Le résultat ferait {:.0f} × {:.0f} pixels. Vérifiez les points de contrôle, le SCR et la résolution.</translation>
    </message>
    <message>
        <source>Cannot write the GeoTIFF: {}</source>
        <translation>Impossible d’écrire le GeoTIFF&#xa0;: {}</translation>
    </message>
    <message>
        <source>Cannot read {} to its end: {}</source>
        <translation>Impossible de lire {} jusqu’au bout&#xa0;: {}</translation>
    </message>
    <message>
        <source>The resolution must be positive.</source>
        <translation>La résolution doit être strictement positive.</translation>
    </message>
    <message>
        <source>Cannot write {}; the disk may be full. {}</source>
        <translation>Impossible d’écrire {}&#xa0;; le disque est peut-être plein. {}</translation>
    </message>
    <message>
        <source>{} holds no image.</source>
        <translation>{} ne contient aucune image.</translation>
    </message>
    <message>
        <source>The drawing has too many vertices. Simplify it.</source>
        <translation>Le dessin a trop de sommets. Simplifiez-le.</translation>
    </message>
    <message>
        <source>The drawing&apos;s entities expand too far. Save it as plain SVG.</source>
        <translation>Les entités XML du dessin se développent en un texte trop long. Enregistrez-le en SVG simple.</translation>
    </message>
    <message>
        <source>The drawing has more than {} elements.</source>
        <translation>Le dessin contient plus de {} éléments.</translation>
    </message>
    <message>
        <source>The drawing&apos;s groups are nested more than {} deep.</source>
        <translation>Les groupes du dessin sont imbriqués sur plus de {} niveaux.</translation>
    </message>
    <message>
        <source>{} is larger than {} MB. Link its images instead of embedding them.</source>
        <translation>{} dépasse {} Mo. Liez ses images au lieu de les incorporer.</translation>
    </message>
    <message>
        <source>{} is damaged at byte {}: {}.</source>
        <translation>{} est endommagé à l’octet {}&#xa0;: {}.</translation>
    </message>
    <message>
        <source>{} is not an SVG drawing.</source>
        <translation>{} n’est pas un dessin SVG.</translation>
    </message>
    <message>
        <source>The tracing of {} has no features.</source>
        <translation>Le tracé de {} ne contient aucune entité.</translation>
    </message>
    <message>
        <source>The tracing does not lie on {}, which is {} by {} pixels. Trace it over that image, in its pixels.</source>
        <translation>Le tracé ne se trouve pas sur {}, qui fait {} × {} pixels. Tracez-le sur cette image, dans ses pixels.</translation>
    </message>
    <message>
        <source>{} has no layer &quot;{}&quot;.</source>
        <translation>{} n’a pas de couche «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>The name {} does not end as a vector file&apos;s does. Use .gpkg, for instance.</source>
        <translation>Le nom {} n’a pas l’extension d’un fichier vecteur. Utilisez par exemple .gpkg.</translation>
    </message>
    <message>
        <source>{} can hold only one layer. Use a GeoPackage (.gpkg).</source>
        <translation>{} ne peut contenir qu’une seule couche. Utilisez un GeoPackage (.gpkg).</translation>
    </message>
    <message>
        <source>The model has no whole network for {}.</source>
        <translation>Le modèle n’a pas de réseau complet pour {}.</translation>
    </message>
    <message>
        <source>it needs coordinates, which TUDataset files lack</source>
        <translation>elle nécessite des coordonnées, absentes des fichiers TUDataset</translation>
    </message>
    <message>
        <source>it needs edges, and some are missing</source>
        <translation>elle nécessite des arêtes, et il en manque</translation>
    </message>
    <message>
        <source>the model was trained with another zone size or other edges</source>
        <translation>le modèle a été entraîné avec une autre taille de zone ou d’autres arêtes</translation>
    </message>
    <message>
        <source>{} and {} have no zone in common.</source>
        <translation>{} et {} n’ont aucune zone en commun.</translation>
    </message>
    <message>
        <source>Give two dates of at least one place.</source>
        <translation>Fournissez deux dates pour au moins un lieu.</translation>
    </message>
    <message>
        <source>The depth and the number of queries must be at least 1.</source>
        <translation>La profondeur et le nombre de requêtes doivent valoir au moins 1.</translation>
    </message>
    <message>
        <source>The method {} cannot run with the model {}: {}.</source>
        <translation>La méthode {} ne peut pas fonctionner avec le modèle {}&#xa0;: {}.</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>The GCN needs edges, and these graphs have none.</source>
        <translation>Le GCN nécessite des arêtes, et ces graphes n’en ont pas.</translation>
    </message>
    <message>
        <source>The dimension must be a multiple of 8 from 16 to 8192, not {}.</source>
        <translation>La dimension doit être un multiple de 8 compris entre 16 et 8192, et non {}.</translation>
    </message>
    <message>
        <source>Edge lengths and attention are options of the GCN; the other network has both.</source>
        <translation>Les longueurs d’arêtes et l’attention sont des options du GCN&#xa0;; l’autre réseau a déjà les deux.</translation>
    </message>
    <message>
        <source>The zone is empty. Choose a place with some features.</source>
        <translation>La zone est vide. Choisissez un lieu où il y a des entités.</translation>
    </message>
    <message>
        <source>The relation network needs coordinates, which TUDataset files lack.</source>
        <translation>Le réseau relationnel nécessite des coordonnées, absentes des fichiers TUDataset.</translation>
    </message>
    <message>
        <source>{} is not a Relocus {}.</source>
        <translation>{} n’est pas un fichier Relocus de type «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>{} holds a {}, not a {}.</source>
        <translation>{} est de type «&#xa0;{}&#xa0;», et non «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>{} was written by a newer Relocus. Update Relocus to open it.</source>
        <translation>{} a été écrit par un Relocus plus récent. Mettez Relocus à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Cannot write {}: &quot;{}&quot; is out of range.</source>
        <translation>Impossible d’écrire {}&#xa0;: «&#xa0;{}&#xa0;» est hors limites.</translation>
    </message>
    <message>
        <source>The {} is damaged: &quot;{}&quot; is missing or has the wrong size.</source>
        <translation>Le fichier de type «&#xa0;{}&#xa0;» est endommagé&#xa0;: «&#xa0;{}&#xa0;» est absent ou n’a pas la bonne taille.</translation>
    </message>
    <message>
        <source>Only a model with {} layers can be fine-tuned.</source>
        <translation>Seul un modèle à {} couches peut être affiné.</translation>
    </message>
    <message>
        <source>The epochs and the learning rate must be positive.</source>
        <translation>Le nombre d’époques et le taux d’apprentissage doivent être strictement positifs.</translation>
    </message>
    <message>
        <source>The archive has too few buildings, parcels and roads to train on.</source>
        <translation>L’archive contient trop peu de bâtiments, de parcelles et de routes pour un entraînement.</translation>
    </message>
    <message>
        <source>Training from nothing needs an archive with buildings, roads and parcels. Fine-tune a model instead.</source>
        <translation>Un entraînement à partir de zéro nécessite une archive avec des bâtiments, des routes et des parcelles. Affinez plutôt un modèle.</translation>
    </message>
    <message>
        <source>Training has diverged. Choose a lower learning rate.</source>
        <translation>L’entraînement a divergé. Choisissez un taux d’apprentissage plus faible.</translation>
    </message>
    <message>
        <source>There are too few zones to learn from. Give a larger map, or smaller zones.</source>
        <translation>Il y a trop peu de zones pour l’apprentissage. Fournissez une carte plus grande, ou des zones plus petites.</translation>
    </message>
    <message>
        <source>{} was made with other maps or settings. Give the same ones, or start anew.</source>
        <translation>{} a été créé avec d’autres cartes ou paramètres. Fournissez les mêmes, ou recommencez.</translation>
    </message>
    <message>
        <source>{} holds a stopped run. Resume it, or allow it to be overwritten.</source>
        <translation>{} contient un entraînement interrompu. Reprenez-le, ou autorisez son écrasement.</translation>
    </message>
    <message>
        <source>Give at least one map to learn from.</source>
        <translation>Fournissez au moins une carte pour l’apprentissage.</translation>
    </message>
    <message>
        <source>Training needs at least one epoch, and two pairs in each epoch and batch.</source>
        <translation>L’entraînement nécessite au moins une époque, et deux paires par époque et par lot.</translation>
    </message>
    <message>
        <source>The temperature, the learning rate and gamma must be above 0.</source>
        <translation>La température, le taux d’apprentissage et gamma doivent être supérieurs à 0.</translation>
    </message>
    <message>
        <source>{} has no zone to learn from. It needs buildings or roads, at each date given.</source>
        <translation>{} n’a aucune zone utilisable pour l’apprentissage. Il faut des bâtiments ou des routes à chaque date fournie.</translation>
    </message>
    <message>
        <source>Change cannot be simulated in {}, which has no coordinates. Give a second date.</source>
        <translation>Impossible de simuler des changements dans {}, qui n’a pas de coordonnées. Fournissez une seconde date.</translation>
    </message>
    <message>
        <source>{} is not a TUDataset, as {} is.</source>
        <translation>{} n’est pas un TUDataset, contrairement à {}.</translation>
    </message>
    <message>
        <source>Verification needs coordinates, which TUDataset files lack.</source>
        <translation>La vérification nécessite des coordonnées, absentes des fichiers TUDataset.</translation>
    </message>
    <message>
        <source>There are no zones to search.</source>
        <translation>Il n’y a aucune zone où chercher.</translation>
    </message>
    <message>
        <source>The results in {} were written by a newer Relocus. Update it to open them.</source>
        <translation>Les résultats dans {} ont été écrits par un Relocus plus récent. Mettez-le à jour pour les ouvrir.</translation>
    </message>
    <message>
        <source>{} is damaged. Delete it, and that scan is located again.</source>
        <translation>{} est endommagé. Supprimez-le, et ce scan sera localisé à nouveau.</translation>
    </message>
    <message>
        <source>{} holds other results, which would be replaced. Choose another folder.</source>
        <translation>{} contient d’autres résultats, qui seraient remplacés. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>{} holds no scans.</source>
        <translation>{} ne contient aucun scan.</translation>
    </message>
    <message>
        <source>No feature has a value in the field that names its scan.</source>
        <translation>Aucune entité n’a de valeur dans le champ qui nomme son scan.</translation>
    </message>
    <message>
        <source>A saved place is damaged: {}</source>
        <translation>Un lieu enregistré est endommagé&#xa0;: {}</translation>
    </message>
    <message>
        <source>The tracing fits as a mirror image: either the scan is mirrored, or the tracing&apos;s y runs up.</source>
        <translation>Le tracé correspond en miroir&#xa0;: soit le scan est inversé, soit l’axe y du tracé est orienté vers le haut.</translation>
    </message>
    <message>
        <source>Check that the archive covers the place, at a date near the scan&apos;s. Narrow the region or the scale, or mark buildings that are likely to have stayed.</source>
        <translation>Vérifiez que l’archive couvre le lieu, à une date proche de celle du scan. Restreignez la région ou l’échelle, ou marquez des bâtiments qui ont probablement subsisté.</translation>
    </message>
    <message>
        <source>Add about {} outlines of neighbouring roofs, or {} clicks on roofs, or roads with {} junctions.</source>
        <translation>Ajoutez environ {} contours de toits voisins, ou {} clics sur des toits, ou des routes avec {} carrefours.</translation>
    </message>
    <message>
        <source>There are too few marks to search with.</source>
        <translation>Il y a trop peu de marques pour lancer une recherche.</translation>
    </message>
    <message>
        <source>The archive has no features of the kind that is marked.</source>
        <translation>L’archive ne contient aucune entité du genre marqué.</translation>
    </message>
    <message>
        <source>Add a map with such features to the archive, or mark features that it has.</source>
        <translation>Ajoutez à l’archive une carte contenant de telles entités, ou marquez des entités qu’elle contient.</translation>
    </message>
    <message>
        <source>The place is clear, but the marks that match leave part of the drawing loose.</source>
        <translation>Le lieu est clair, mais les marques qui correspondent laissent une partie du dessin mal calée.</translation>
    </message>
    <message>
        <source>Add marks far from those that matched.</source>
        <translation>Ajoutez des marques loin de celles qui correspondent.</translation>
    </message>
    <message>
        <source>Several places fit about equally well.</source>
        <translation>Plusieurs lieux conviennent à peu près aussi bien.</translation>
    </message>
    <message>
        <source>Mark something distinctive, such as a large or oddly shaped building or a bend in a road, or narrow the region.</source>
        <translation>Marquez un élément distinctif, comme un bâtiment grand ou de forme inhabituelle ou un virage, ou restreignez la région.</translation>
    </message>
    <message>
        <source>The best place fits, but not well enough to be sure.</source>
        <translation>Le meilleur lieu convient, mais pas assez pour en être sûr.</translation>
    </message>
    <message>
        <source>No place in the archive fits clearly better than chance.</source>
        <translation>Aucun lieu de l’archive ne convient nettement mieux que le hasard.</translation>
    </message>
    <message>
        <source>The range of scales must run from a smaller positive number to a larger one.</source>
        <translation>La plage d’échelles doit aller d’un nombre positif à un nombre plus grand.</translation>
    </message>
    <message>
        <source>At least one candidate must be asked for.</source>
        <translation>Il faut demander au moins un candidat.</translation>
    </message>
    <message>
        <source>The region must be west, south, east and north in degrees.</source>
        <translation>La région doit être donnée par ouest, sud, est et nord, en degrés.</translation>
    </message>
    <message>
        <source>Write &quot;{}&quot; as SKETCH_ID=METRIC_ID.</source>
        <translation>Écrivez «&#xa0;{}&#xa0;» sous la forme ID_CROQUIS=ID_MÉTRIQUE.</translation>
    </message>
    <message>
        <source>Give the scan of the sketch that is to be warped.</source>
        <translation>Fournissez le scan du croquis à déformer.</translation>
    </message>
    <message>
        <source>The accuracy at each iteration needs the true pairs.</source>
        <translation>La précision à chaque itération nécessite les paires de référence.</translation>
    </message>
    <message>
        <source>The bent sketch was not written.</source>
        <translation>Le croquis déformé n’a pas été écrit.</translation>
    </message>
    <message>
        <source>Too few features are matched to bend the sketch. Pin some more.</source>
        <translation>Trop peu d’entités sont appariées pour déformer le croquis. Épinglez-en d’autres.</translation>
    </message>
    <message>
        <source>{} has no features with a geometry.</source>
        <translation>{} ne contient aucune entité avec une géométrie.</translation>
    </message>
    <message>
        <source>{} has no shapes. Trace the sketch as paths; an image is not enough.</source>
        <translation>{} ne contient aucune forme. Tracez le croquis avec des chemins&#xa0;; une image ne suffit pas.</translation>
    </message>
    <message>
        <source>The sketch is not in the pixels of {}. Give the scan&apos;s extent in the sketch.</source>
        <translation>Le croquis n’est pas exprimé dans les pixels de {}. Indiquez l’emprise du scan dans le croquis.</translation>
    </message>
    <message>
        <source>The sketch&apos;s lines meet or end in {} places; the limit is {}. Remove any hatching.</source>
        <translation>Les lignes du croquis se rejoignent ou se terminent en {} endroits&#xa0;; la limite est de {}. Supprimez les hachures.</translation>
    </message>
    <message>
        <source>The metric layers have {} junctions; the limit is {}. Limit the extent.</source>
        <translation>Les couches métriques comptent {} carrefours&#xa0;; la limite est de {}. Restreignez l’emprise.</translation>
    </message>
    <message>
        <source>You pinned this pair.</source>
        <translation>Vous avez épinglé cette paire.</translation>
    </message>
    <message>
        <source>The names agree.</source>
        <translation>Les noms concordent.</translation>
    </message>
    <message>
        <source>On the map its name is {}.</source>
        <translation>Sur la carte, son nom est {}.</translation>
    </message>
    <message>
        <source>The types agree.</source>
        <translation>Les types concordent.</translation>
    </message>
    <message>
        <source>On the map its type is {}.</source>
        <translation>Sur la carte, son type est {}.</translation>
    </message>
    <message>
        <source>It lies where the bent sketch puts it.</source>
        <translation>Elle se trouve là où le croquis déformé la place.</translation>
    </message>
    <message>
        <source>It lies some way from where the bent sketch puts it.</source>
        <translation>Elle se trouve à quelque distance de là où le croquis déformé la place.</translation>
    </message>
    <message>
        <source>It touches {} in the sketch and on the map.</source>
        <translation>Elle touche {} dans le croquis et sur la carte.</translation>
    </message>
    <message>
        <source>It touches {} in the sketch, but not on the map.</source>
        <translation>Elle touche {} dans le croquis, mais pas sur la carte.</translation>
    </message>
    <message>
        <source>It lies inside {} in the sketch and on the map.</source>
        <translation>Elle est à l’intérieur de {} dans le croquis et sur la carte.</translation>
    </message>
    <message>
        <source>It lies inside {} in the sketch, but not on the map.</source>
        <translation>Elle est à l’intérieur de {} dans le croquis, mais pas sur la carte.</translation>
    </message>
    <message>
        <source>It holds {} in the sketch and on the map.</source>
        <translation>Elle contient {} dans le croquis et sur la carte.</translation>
    </message>
    <message>
        <source>It holds {} in the sketch, but not on the map.</source>
        <translation>Elle contient {} dans le croquis, mais pas sur la carte.</translation>
    </message>
    <message>
        <source>It is near {} in the sketch and on the map.</source>
        <translation>Elle est proche de {} dans le croquis et sur la carte.</translation>
    </message>
    <message>
        <source>It is near {} in the sketch, but not on the map.</source>
        <translation>Elle est proche de {} dans le croquis, mais pas sur la carte.</translation>
    </message>
    <message>
        <source>It meets {} in the sketch and on the map.</source>
        <translation>Elle rejoint {} dans le croquis et sur la carte.</translation>
    </message>
    <message>
        <source>It meets {} in the sketch, but not on the map.</source>
        <translation>Elle rejoint {} dans le croquis, mais pas sur la carte.</translation>
    </message>
    <message>
        <source>It has {} on the same side as on the map.</source>
        <translation>Elle a {} du même côté que sur la carte.</translation>
    </message>
    <message>
        <source>It is on the same side of {} as on the map.</source>
        <translation>Elle est du même côté de {} que sur la carte.</translation>
    </message>
    <message>
        <source>On the map it has {} on the other side.</source>
        <translation>Sur la carte, elle a {} de l’autre côté.</translation>
    </message>
    <message>
        <source>On the map it is on the other side of {}.</source>
        <translation>Sur la carte, elle est de l’autre côté de {}.</translation>
    </message>
    <message>
        <source>It and {} come in the same order along {} as on the map.</source>
        <translation>Le long de {1}, elle et {0} se suivent dans le même ordre que sur la carte.</translation>
    </message>
    <message>
        <source>It and {} come in the other order along {} on the map.</source>
        <translation>Sur la carte, elle et {} se suivent dans l’ordre inverse le long de {}.</translation>
    </message>
    <message>
        <source>The sketch has no features.</source>
        <translation>Le croquis ne contient aucune entité.</translation>
    </message>
    <message>
        <source>The metric layers have no features in the extent.</source>
        <translation>Les couches métriques n’ont aucune entité dans l’emprise.</translation>
    </message>
    <message>
        <source>The metric layers have {} features; the limit is {}. Limit the extent.</source>
        <translation>Les couches métriques comptent {} entités&#xa0;; la limite est de {}. Restreignez l’emprise.</translation>
    </message>
    <message>
        <source>Relations and elastic fit</source>
        <translation>Relations et ajustement élastique</translation>
    </message>
    <message>
        <source>Spectral solution</source>
        <translation>Solution spectrale</translation>
    </message>
    <message>
        <source>Tabu search</source>
        <translation>Recherche tabou</translation>
    </message>
    <message>
        <source>SARSA with H1</source>
        <translation>SARSA avec H1</translation>
    </message>
    <message>
        <source>SARSA with H2</source>
        <translation>SARSA avec H2</translation>
    </message>
    <message>
        <source>{} and {} are both pinned and ruled out.</source>
        <translation>La paire {} et {} est à la fois épinglée et rejetée.</translation>
    </message>
    <message>
        <source>Aligned. Matched features: {} of {}. To check: {}.</source>
        <translation>Aligné. Entités appariées&#xa0;: {} sur {}. À vérifier&#xa0;: {}.</translation>
    </message>
    <message>
        <source>The sketch fits in more than one way. Pin a feature that you are sure of.</source>
        <translation>Le croquis convient de plusieurs façons. Épinglez une entité dont vous êtes sûr.</translation>
    </message>
    <message>
        <source>Too few features of the sketch have a type and a geometry that the map has too. Check the layers and their type fields.</source>
        <translation>Trop peu d’entités du croquis ont un type et une géométrie présents aussi sur la carte. Vérifiez les couches et leurs champs de type.</translation>
    </message>
    <message>
        <source>The sketch fits nowhere well; these matches are only a guess. Check the layers, or pin two features that you are sure of.</source>
        <translation>Le croquis ne convient bien nulle part&#xa0;; ces appariements ne sont qu’une supposition. Vérifiez les couches, ou épinglez deux entités dont vous êtes sûr.</translation>
    </message>
    <message>
        <source>Matched features: {} of {}. This method cannot tell whether the place is right.</source>
        <translation>Entités appariées&#xa0;: {} sur {}. Cette méthode ne peut pas dire si le lieu est le bon.</translation>
    </message>
    <message>
        <source>The sketch was mirrored to fit.</source>
        <translation>Le croquis a été inversé en miroir pour correspondre.</translation>
    </message>
    <message>
        <source>Slivers ignored: {}.</source>
        <translation>Micro-polygones ignorés&#xa0;: {}.</translation>
    </message>
    <message>
        <source>The thesis&apos;s methods take at most {} features in the sketch and {} in the map. Limit the extent, or use the default method.</source>
        <translation>Les méthodes de la thèse acceptent au plus {} entités dans le croquis et {} sur la carte. Restreignez l’emprise, ou utilisez la méthode par défaut.</translation>
    </message>
    <message>
        <source>{} needs the columns sketch_id and metric_id.</source>
        <translation>{} doit avoir les colonnes sketch_id et metric_id.</translation>
    </message>
    <message>
        <source>{} is not an alignment of SketchMapia.</source>
        <translation>{} n’est pas un alignement de SketchMapia.</translation>
    </message>
    <message>
        <source>The sketch has no feature &quot;{}&quot;.</source>
        <translation>Le croquis n’a pas d’entité «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>The metric layers have no feature &quot;{}&quot;.</source>
        <translation>Les couches métriques n’ont pas d’entité «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>Choose the layers of the sketch.</source>
        <translation>Choisissez les couches du croquis.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is chosen both as the sketch and as the map.</source>
        <translation>«&#xa0;{}&#xa0;» est choisie à la fois comme croquis et comme carte.</translation>
    </message>
    <message>
        <source>Choose the SVG file of the sketch.</source>
        <translation>Choisissez le fichier SVG du croquis.</translation>
    </message>
    <message>
        <source>Choose a photo, and draw the sketch&apos;s features on it.</source>
        <translation>Choisissez une photo, et dessinez-y les entités du croquis.</translation>
    </message>
    <message>
        <source>Choose the layers of the map.</source>
        <translation>Choisissez les couches de la carte.</translation>
    </message>
    <message>
        <source>Cannot open the sample.</source>
        <translation>Impossible d’ouvrir l’exemple.</translation>
    </message>
    <message>
        <source>The map has no coordinate reference system. Give it one.</source>
        <translation>La carte n’a pas de système de coordonnées de référence. Attribuez-lui-en un.</translation>
    </message>
    <message>
        <source>That point is outside the area of its coordinate reference system.</source>
        <translation>Ce point est hors du domaine de validité de son système de coordonnées de référence.</translation>
    </message>
    <message>
        <source>Add vector layers of buildings, roads or rivers to the map first.</source>
        <translation>Ajoutez d’abord à la carte des couches vecteur de bâtiments, de routes ou de cours d’eau.</translation>
    </message>
    <message>
        <source>Select some features on the map first.</source>
        <translation>Sélectionnez d’abord des entités sur la carte.</translation>
    </message>
    <message>
        <source>The layers have no such points. Pick some on the map, or use a grid.</source>
        <translation>Les couches n’ont pas de tels points. Choisissez-en sur la carte, ou utilisez une grille.</translation>
    </message>
    <message>
        <source>Choose or build an archive to search first.</source>
        <translation>Choisissez ou construisez d’abord une archive où chercher.</translation>
    </message>
    <message>
        <source>The archive has no other area like this one.</source>
        <translation>L’archive ne contient aucun autre secteur semblable à celui-ci.</translation>
    </message>
    <message>
        <source>The layers have no buildings, roads or rivers.</source>
        <translation>Les couches ne contiennent ni bâtiment, ni route, ni cours d’eau.</translation>
    </message>
    <message>
        <source>Cannot start {}: {}</source>
        <translation>Impossible de lancer {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>Training has failed. {}</source>
        <translation>L’entraînement a échoué. {}</translation>
    </message>
    <message>
        <source>The data of the layer &quot;{}&quot; cannot be found.</source>
        <translation>Les données de la couche «&#xa0;{}&#xa0;» sont introuvables.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system. Give it one.</source>
        <translation>La couche «&#xa0;{}&#xa0;» n’a pas de système de coordonnées de référence. Attribuez-lui-en un.</translation>
    </message>
    <message>
        <source>Open or build an archive first.</source>
        <translation>Ouvrez ou construisez d’abord une archive.</translation>
    </message>
    <message>
        <source>Choose the folder of scans first.</source>
        <translation>Choisissez d’abord le dossier des scans.</translation>
    </message>
    <message>
        <source>A tracing may have {} features at most; this one has {}.</source>
        <translation>Un tracé peut contenir au plus {} entités&#xa0;; celui-ci en contient {}.</translation>
    </message>
    <message>
        <source>No vector layer is given for {}.</source>
        <translation>Aucune couche vecteur n’est indiquée pour {}.</translation>
    </message>
    <message>
        <source>Epoch {}: loss {:.3f}, map@5 {:.3f}</source>
        <translation>Époque {}&#xa0;: perte {:.3f}, map@5 {:.3f}</translation>
    </message>
    <message>
        <source>Give the sketch either as layers or as a file.</source>
        <translation>Fournissez le croquis soit sous forme de couches, soit sous forme de fichier.</translation>
    </message>
    <message>
        <source>The sketch has no sure place, so it was not bent. {}</source>
        <translation>Le croquis n’a pas d’emplacement sûr&#xa0;; il n’a donc pas été déformé. {}</translation>
    </message>
    <message>
        <source>{} is not an ordinary file. An archive holds no links.</source>
        <translation>{} n’est pas un fichier ordinaire. Une archive ne contient pas de liens.</translation>
    </message>
    <message>
        <source>The number of rows in {} is {}, but must be {}.</source>
        <translation>Le nombre de lignes de {} est {}, mais doit être {}.</translation>
    </message>
    <message>
        <source>Row {} of {} needs a number in column {}.</source>
        <translation>La ligne {} de {} doit avoir un nombre dans la colonne {}.</translation>
    </message>
    <message>
        <source>Line {} of {} is not UTF-8. Save the table as CSV in UTF-8.</source>
        <translation>La ligne {} de {} n’est pas en UTF-8. Enregistrez la table au format CSV en UTF-8.</translation>
    </message>
    <message>
        <source>{} holds no rules. Write each like building,*,kind=barn.</source>
        <translation>{} ne contient aucune règle. Écrivez chacune sous la forme building,*,kind=barn.</translation>
    </message>
    <message>
        <source>{} has more than {} features, far too many for a tracing or a sketch.</source>
        <translation>{} a plus de {} entités, bien trop pour un tracé ou un croquis.</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>sans type</translation>
    </message>
    <message>
        <source>Invalid polygons repaired in the copy: {}.</source>
        <translation>Polygones invalides réparés dans la copie&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Left out for having no usable geometry: {}.</source>
        <translation>Entités écartées faute de géométrie utilisable&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Left out for making no sense in their CRS: {}.</source>
        <translation>Entités écartées car aberrantes dans leur SCR&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Repeated features, which count once: {}.</source>
        <translation>Entités répétées, comptées une seule fois&#xa0;: {}.</translation>
    </message>
    <message>
        <source>{} is not an ordinary file.</source>
        <translation>{} n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>Writing {} would replace {}. Choose another name.</source>
        <translation>Écrire {} remplacerait {}. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The points of {} cover only a speck of the scan. Give their source in pixels.</source>
        <translation>Les points de {} ne couvrent qu’une infime partie du scan. Donnez leur source en pixels.</translation>
    </message>
    <message>
        <source>The drawing&apos;s attributes are too long, or repeated too often. Simplify it.</source>
        <translation>Les attributs du dessin sont trop longs ou trop souvent répétés. Simplifiez-le.</translation>
    </message>
    <message>
        <source>The drawing has more than {} tags and attributes.</source>
        <translation>Le dessin a plus de {} balises et attributs.</translation>
    </message>
    <message>
        <source>Line {} of {}: &quot;{}&quot; may be {} or {}. Use one decimal mark throughout the table.</source>
        <translation>Ligne {} de {}&#xa0;: «&#xa0;{}&#xa0;» peut valoir {} ou {}. Utilisez un seul séparateur décimal dans toute la table.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known encoding. Write it like CP1250 or ISO-8859-1.</source>
        <translation>«&#xa0;{}&#xa0;» n’est pas un encodage connu. Écrivez-le sous la forme CP1250 ou ISO-8859-1.</translation>
    </message>
    <message>
        <source>Line {} of {} has no geometry in WKT.</source>
        <translation>La ligne {} de {} n’a pas de géométrie en WKT.</translation>
    </message>
    <message>
        <source>The drawing does not say where {} lies under it. Trace an upright copy of the scan, and keep that image in the drawing.</source>
        <translation>Le dessin n’indique pas où {} se trouve sous lui. Tracez sur une copie redressée du scan et gardez cette image dans le dessin.</translation>
    </message>
    <message>
        <source>A layer of the model has the wrong width: {}.</source>
        <translation>Une couche du modèle a une largeur incorrecte&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Its control points were set under One Scan.</source>
        <translation>Ses points de contrôle ont été placés sous Un scan.</translation>
    </message>
    <message>
        <source>The drawing is too small for the precision of its coordinates.</source>
        <translation>Le dessin est trop petit pour la précision de ses coordonnées.</translation>
    </message>
    <message>
        <source>The drawing is too large. Marks: {} (at most {}). Vertices: {} (at most {}). A few dozen marks are enough.</source>
        <translation>Le dessin est trop grand. Marques&#xa0;: {} (au plus {}). Sommets&#xa0;: {} (au plus {}). Quelques dizaines de marques suffisent.</translation>
    </message>
    <message>
        <source>Sketch: {}</source>
        <translation>Croquis&#xa0;: {}</translation>
    </message>
    <message>
        <source>Metric layers: {}</source>
        <translation>Couches métriques&#xa0;: {}</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system, and other metric layers have one. Give it one too.</source>
        <translation>La couche «&#xa0;{}&#xa0;» n’a pas de système de coordonnées de référence, alors que d’autres couches métriques en ont un. Donnez-lui-en un aussi.</translation>
    </message>
    <message>
        <source>The sketch is too large. Features: {} (at most {}). Vertices: {} (at most {}). Are the sketch and the map the right way round?</source>
        <translation>Le croquis est trop grand. Entités&#xa0;: {} (au plus {}). Sommets&#xa0;: {} (au plus {}). Le croquis et la carte sont-ils intervertis&#xa0;?</translation>
    </message>
    <message>
        <source>{} holds no pairs.</source>
        <translation>{} ne contient aucune paire.</translation>
    </message>
    <message>
        <source>Training needs LibTorch, which is not installed beside this QGIS.</source>
        <translation>L’entraînement nécessite LibTorch, qui n’est pas installé avec ce QGIS.</translation>
    </message>
    <message>
        <source>The scan&apos;s earlier georeference is ignored.</source>
        <translation>Le géoréférencement antérieur du scan est ignoré.</translation>
    </message>
    <message>
        <source>This ZIP was built for QGIS {} with Qt {} on {}, but this is QGIS {} with Qt {} on {}. Install a Relocus that was built for this QGIS.</source>
        <translation>Ce ZIP a été compilé pour QGIS {} avec Qt {} sous {}, mais ceci est QGIS {} avec Qt {} sous {}. Installez un Relocus compilé pour ce QGIS.</translation>
    </message>
    <message>
        <source>This ZIP was built for a QGIS that uses {}, but this QGIS does not. Install a Relocus that was built for this QGIS.</source>
        <translation>Ce ZIP a été compilé pour un QGIS qui utilise {}, ce que ce QGIS ne fait pas. Installez un Relocus compilé pour ce QGIS.</translation>
    </message>
    <message>
        <source>A library that Relocus needs is missing or of another version: {}</source>
        <translation>Une bibliothèque dont Relocus a besoin est absente ou d’une autre version&#xa0;: {}</translation>
    </message>
    <message>
        <source>Delaunay edges</source>
        <translation>Arêtes de Delaunay</translation>
    </message>
    <message>
        <source>Relative neighbourhood (RNG)</source>
        <translation>Voisinage relatif (RNG)</translation>
    </message>
    <message>
        <source>Arrangement (global descriptor)</source>
        <translation>Disposition (descripteur global)</translation>
    </message>
    <message>
        <source>Same place (verified geometry)</source>
        <translation>Même lieu (géométrie vérifiée)</translation>
    </message>
    <message>
        <source>Local descriptors</source>
        <translation>Descripteurs locaux</translation>
    </message>
    <message>
        <source>Attribute voting</source>
        <translation>Vote par attributs</translation>
    </message>
    <message>
        <source>Set likelihood</source>
        <translation>Vraisemblance d’ensemble</translation>
    </message>
    <message>
        <source>Automatic fit</source>
        <translation>Ajustement automatique</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitude</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>Affine</translation>
    </message>
    <message>
        <source>Projective</source>
        <translation>Projectif</translation>
    </message>
    <message>
        <source>Thin-plate spline</source>
        <translation>Spline plaque mince</translation>
    </message>
    <message>
        <source>Point {} conflicts with the others by {:.1f} m.</source>
        <translation>Le point {} contredit les autres de {:.1f} m.</translation>
    </message>
    <message>
        <source>Move or disable it.</source>
        <translation>Déplacez-le ou désactivez-le.</translation>
    </message>
    <message>
        <source>The fit folds the scan over itself.</source>
        <translation>L’ajustement replie le scan sur lui-même.</translation>
    </message>
    <message>
        <source>Check the points there, or choose a simpler fit.</source>
        <translation>Vérifiez les points à cet endroit, ou choisissez un ajustement plus simple.</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Plus proche voisin</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinéaire</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Cubique</translation>
    </message>
    <message>
        <source>Left out for their unknown type: {}.</source>
        <translation>Entités écartées car de type inconnu&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Assign classes to them.</source>
        <translation>Attribuez-leur des classes.</translation>
    </message>
    <message>
        <source>Features whose text is not UTF-8: {}.</source>
        <translation>Entités dont le texte n’est pas en UTF-8&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Set the layer&apos;s encoding.</source>
        <translation>Indiquez l’encodage de la couche.</translation>
    </message>
    <message>
        <source>The coordinates of {} do not fit {}. Give it its true coordinate reference system.</source>
        <translation>Les coordonnées de {} ne correspondent pas à {}. Indiquez son vrai système de coordonnées de référence.</translation>
    </message>
    <message>
        <source>Taken for degrees, but may be a drawing.</source>
        <translation>Lu en degrés, mais peut être un dessin.</translation>
    </message>
    <message>
        <source>Taken for a drawing, but may be in degrees.</source>
        <translation>Lu comme un dessin, mais peut être en degrés.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; of {} has no coordinate reference system. Give it one.</source>
        <translation>La couche «&#xa0;{}&#xa0;» de {} n’a pas de système de coordonnées de référence. Attribuez-lui-en un.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>{} names no coordinate reference system. Give it one.</source>
        <translation>{} n’indique aucun système de coordonnées de référence. Attribuez-lui-en un.</translation>
    </message>
    <message>
        <source>Say which way its y runs.</source>
        <translation>Indiquez le sens de son axe y.</translation>
    </message>
    <message>
        <source>Improve the built-in model</source>
        <translation>Améliorer le modèle intégré</translation>
    </message>
    <message>
        <source>A new relation network</source>
        <translation>Un nouveau réseau relationnel</translation>
    </message>
    <message>
        <source>A new GisGCN network</source>
        <translation>Un nouveau réseau GisGCN</translation>
    </message>
    <message>
        <source>{} must lie between {} and {}.</source>
        <translation>{} doit être compris entre {} et {}.</translation>
    </message>
    <message>
        <source>Nothing tells which way the tracing&apos;s y runs. It is taken to run down.</source>
        <translation>Rien n’indique le sens de l’axe y du tracé. Il est supposé orienté vers le bas.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system, so the result has none.</source>
        <translation>La couche «&#xa0;{}&#xa0;» n’a pas de système de coordonnées de référence&#xa0;; le résultat n’en a donc pas.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Attribuez-lui-en un.</translation>
    </message>
    <message>
        <source>From layers</source>
        <translation>À partir de couches</translation>
    </message>
    <message>
        <source>From an SVG file</source>
        <translation>À partir d’un fichier SVG</translation>
    </message>
    <message>
        <source>Drawn on a photo</source>
        <translation>Dessiné sur une photo</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Arêtes</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>That is done under Source in the properties of a layer.</source>
        <translation>Cela se règle dans Source, dans les propriétés de la couche.</translation>
    </message>
    <message>
        <source>Press Assign Types to Classes under Advanced.</source>
        <translation>Cliquez sur Attribuer les types aux classes dans Avancé.</translation>
    </message>
    <message>
        <source>You can say what a layer holds when you add it to an archive.</source>
        <translation>Vous pouvez indiquer ce que contient une couche en l’ajoutant à une archive.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Drawing under Advanced.</source>
        <translation>Dans ce cas, réglez Coordonnées sur Dessin dans Avancé.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Degrees under Advanced.</source>
        <translation>Dans ce cas, réglez Coordonnées sur Degrés dans Avancé.</translation>
    </message>
    <message>
        <source>If the marks lie upside down on the scan, choose Flip Top to Bottom in the Marks menu.</source>
        <translation>Si les marques sont à l’envers sur le scan, choisissez Retourner verticalement dans le menu Marques.</translation>
    </message>
    <message>
        <source>Its CRS can be given under Advanced Parameters.</source>
        <translation>Son SCR peut être indiqué dans Paramètres avancés.</translation>
    </message>
    <message>
        <source>Classes that are assigned in the Align or Areas panel hold here too.</source>
        <translation>Les classes attribuées dans le panneau d’alignement ou celui des secteurs valent aussi ici.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Drawing under Advanced Parameters.</source>
        <translation>Dans ce cas, réglez Coordonnées sur Dessin dans Paramètres avancés.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Degrees under Advanced Parameters.</source>
        <translation>Dans ce cas, réglez Coordonnées sur Degrés dans Paramètres avancés.</translation>
    </message>
    <message>
        <source>The way that y runs can be given under Advanced Parameters.</source>
        <translation>Le sens de l’axe y peut être indiqué dans Paramètres avancés.</translation>
    </message>
    <message>
        <source>Not found, so nothing was written. {}</source>
        <translation>Lieu non trouvé, rien n’a donc été écrit. {}</translation>
    </message>
    <message>
        <source>Give an archive, or control points.</source>
        <translation>Indiquez une archive ou des points de contrôle.</translation>
    </message>
    <message>
        <source>The scale must be positive.</source>
        <translation>L&apos;échelle doit être positive.</translation>
    </message>
    <message>
        <source>No roads or roofs could be read in {}.</source>
        <translation>Aucune route ni aucun toit n&apos;a pu être lu dans {}.</translation>
    </message>
    <message>
        <source>{} is damaged, or from a newer Relocus.</source>
        <translation>{} est endommagé ou provient d&apos;un Relocus plus récent.</translation>
    </message>
    <message>
        <source>The region is too large to be tried at every position. Narrow it, or the scale.</source>
        <translation>La région est trop vaste pour essayer chaque position. Restreignez-la, ou restreignez l&apos;échelle.</translation>
    </message>
    <message>
        <source>Check that the archive covers the place. Narrow the region or the scale, or mark a few roads or roofs by hand.</source>
        <translation>Vérifiez que l&apos;archive couvre le lieu. Restreignez la région ou l&apos;échelle, ou marquez à la main quelques routes ou toits.</translation>
    </message>
    <message>
        <source>Hardly any roads or roofs could be read in the picture.</source>
        <translation>Presque aucune route ni aucun toit n&apos;a pu être lu dans l&apos;image.</translation>
    </message>
    <message>
        <source>If it shows some, mark them by hand.</source>
        <translation>Si elle en montre, marquez-les à la main.</translation>
    </message>
    <message>
        <source>Narrow the region.</source>
        <translation>Restreignez la région.</translation>
    </message>
    <message>
        <source>The archive has no features of the kind that the picture shows.</source>
        <translation>L&apos;archive n&apos;a pas d&apos;entités du type que montre l&apos;image.</translation>
    </message>
    <message>
        <source>Add a map with roads or buildings to the archive.</source>
        <translation>Ajoutez à l&apos;archive une carte de routes ou de bâtiments.</translation>
    </message>
    <message>
        <source>The marks fit one place, and the picture another.</source>
        <translation>Les marques correspondent à un lieu, et l&apos;image à un autre.</translation>
    </message>
    <message>
        <source>Check that the marks were made on this scan.</source>
        <translation>Vérifiez que les marques ont été faites sur ce scan.</translation>
    </message>
    <message>
        <source>The picture is too small to be placed.</source>
        <translation>L&apos;image est trop petite pour être placée.</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Négatif</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Mask of roads</source>
        <translation>Masque de routes</translation>
    </message>
    <message>
        <source>{} has no georeference, so it cannot serve as a map. Georeference it first.</source>
        <translation>{} n&apos;a pas de géoréférencement et ne peut donc pas servir de carte. Géoréférencez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>A pixel of {} covers {:.3g} m in {}, and no roads or roofs can be read at that scale.</source>
        <translation>Un pixel de {} couvre {:.3g} m en {}, et aucune route ni aucun toit ne peut être lu à cette échelle.</translation>
    </message>
    <message>
        <source>The archive has too few roads and roofs to make pictures of.</source>
        <translation>L&apos;archive a trop peu de routes et de toits pour en faire des images.</translation>
    </message>
    <message>
        <source>{} is no mask of its picture&apos;s size.</source>
        <translation>{} n&apos;est pas un masque de la taille de son image.</translation>
    </message>
    <message>
        <source>{} has no pictures named *.jpg.</source>
        <translation>{} ne contient pas d&apos;images nommées *.jpg.</translation>
    </message>
    <message>
        <source>Give a scan, a tracing, or both.</source>
        <translation>Indiquez un scan, un tracé ou les deux.</translation>
    </message>
    <message>
        <source>The raster {} is no file. Save it as a GeoTIFF first.</source>
        <translation>Le raster {} n&apos;est pas un fichier. Enregistrez-le d&apos;abord en GeoTIFF.</translation>
    </message>
</context>
<context>
    <name>FeatureClass</name>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Cours d’eau</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Voie ferrée</translation>
    </message>
    <message>
        <source>Religious building</source>
        <translation>Édifice religieux</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monument</translation>
    </message>
    <message>
        <source>Cemetery</source>
        <translation>Cimetière</translation>
    </message>
    <message>
        <source>Sports ground</source>
        <translation>Terrain de sport</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Public building</source>
        <translation>Bâtiment public</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aéroport</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Mairie</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Gare</translation>
    </message>
    <message>
        <source>Sports hall</source>
        <translation>Salle de sport</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Sentier</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Plan d’eau</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Parcelle</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>Toponyme</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Borne</translation>
    </message>
    <message>
        <source>Boma</source>
        <translation>Boma</translation>
    </message>
    <message>
        <source>Borehole</source>
        <translation>Forage</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Point de repère</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Montagne</translation>
    </message>
    <message>
        <source>Olopololi</source>
        <translation>Olopololi</translation>
    </message>
    <message>
        <source>Oltinka</source>
        <translation>Oltinka</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Water tank</source>
        <translation>Réservoir d’eau</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>Sample town</source>
        <translation>Ville d’exemple</translation>
    </message>
    <message>
        <source>Making the sample</source>
        <translation>Création de l’exemple</translation>
    </message>
</context>
<context>
    <name>relocus::plugin::Algorithms</name>
    <message>
        <source>Archive</source>
        <translation>Archive</translation>
    </message>
    <message>
        <source>Search only here</source>
        <translation>Chercher seulement ici</translation>
    </message>
    <message>
        <source>Layers of the map</source>
        <translation>Couches de la carte</translation>
    </message>
    <message>
        <source>Layers of the same place at another date</source>
        <translation>Couches du même lieu à une autre date</translation>
    </message>
    <message>
        <source>Side of a zone in metres</source>
        <translation>Côté d’une zone en mètres</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Arêtes</translation>
    </message>
    <message>
        <source>Index maps in an archive</source>
        <translation>Indexer des cartes dans une archive</translation>
    </message>
    <message>
        <source>Name of the map</source>
        <translation>Nom de la carte</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Features added</source>
        <translation>Entités ajoutées</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Georeference a scan</source>
        <translation>Géoréférencer un scan</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Control points, in place of a search</source>
        <translation>Points de contrôle, au lieu d’une recherche</translation>
    </message>
    <message>
        <source>CRS of control points that name none</source>
        <translation>SCR des points de contrôle qui n’en indiquent pas</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>CRS of the result</source>
        <translation>SCR du résultat</translation>
    </message>
    <message>
        <source>Cloud optimized (COG)</source>
        <translation>Optimisé pour le cloud (COG)</translation>
    </message>
    <message>
        <source>The tracing&apos;s y runs</source>
        <translation>L’axe y du tracé est orienté</translation>
    </message>
    <message>
        <source>Georeferenced scan</source>
        <translation>Scan géoréférencé</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Points de contrôle</translation>
    </message>
    <message>
        <source>Leave-one-out error in metres</source>
        <translation>Erreur de validation croisée en mètres</translation>
    </message>
    <message>
        <source>Build area graphs</source>
        <translation>Construire des graphes de secteurs</translation>
    </message>
    <message>
        <source>Cuts square zones round the map&apos;s points of interest, or on a grid, and builds the graph of the features in each. The GeoPackage has the layers zones, nodes and edges.</source>
        <translation>Découpe des zones carrées autour des points d’intérêt de la carte, ou selon une grille, et construit le graphe des entités de chacune. Le GeoPackage contient les couches zones, nodes et edges.</translation>
    </message>
    <message>
        <source>Take zones on a grid</source>
        <translation>Prendre les zones selon une grille</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphes</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Train a model of areas</source>
        <translation>Entraîner un modèle de secteurs</translation>
    </message>
    <message>
        <source>Trains a network that recognises an area in another map. With one date, change is simulated; with two, it learns from the real change between them. It may take several minutes.</source>
        <translation>Entraîne un réseau qui reconnaît un secteur dans une autre carte. Avec une seule date, les changements sont simulés&#xa0;; avec deux, il apprend des changements réels entre elles. Cela peut prendre plusieurs minutes.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Époques</translation>
    </message>
    <message>
        <source>Pairs in an epoch</source>
        <translation>Paires par époque</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>map@5 on zones set aside</source>
        <translation>map@5 sur les zones de validation</translation>
    </message>
    <message>
        <source>Align a sketch map</source>
        <translation>Aligner un croquis</translation>
    </message>
    <message>
        <source>Layers of the sketch</source>
        <translation>Couches du croquis</translation>
    </message>
    <message>
        <source>File of the sketch</source>
        <translation>Fichier du croquis</translation>
    </message>
    <message>
        <source>Metric layers</source>
        <translation>Couches métriques</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Paires épinglées</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Aligned sketch</source>
        <translation>Croquis aligné</translation>
    </message>
    <message>
        <source>Table of matches</source>
        <translation>Table des appariements</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Layers of the tracing</source>
        <translation>Couches du tracé</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Pairs the features of a sketch with those of metric layers, and bends the sketch onto them. Give the sketch as layers, or as a file such as an SVG. Pins are pairs that you know, written as s1=m7 and separated by commas; put one in double quotes if it holds a comma.</source>
        <translation>Apparie les entités d’un croquis avec celles de couches métriques, et déforme le croquis pour l’y ajuster. Donnez le croquis sous forme de couches ou de fichier, par exemple un SVG. Les paires épinglées sont celles que vous connaissez, écrites s1=m7 et séparées par des virgules&#xa0;; mettez entre guillemets droits celle qui contient une virgule.</translation>
    </message>
    <message>
        <source>Coordinates of the sketch</source>
        <translation>Coordonnées du croquis</translation>
    </message>
    <message>
        <source>Coordinates of the map</source>
        <translation>Coordonnées de la carte</translation>
    </message>
    <message>
        <source>Smallest scale, in metres per unit</source>
        <translation>Échelle minimale, en mètres par unité</translation>
    </message>
    <message>
        <source>Largest scale, in metres per unit</source>
        <translation>Échelle maximale, en mètres par unité</translation>
    </message>
    <message>
        <source>Adds the buildings, roads, rivers, railways and parcels of the layers to an archive, as one map. What is read in orthophotos or georeferenced scans is added too. The archive is a folder, and is created if need be. Run it again to add other regions or dates.</source>
        <translation>Ajoute à une archive, comme une seule carte, les bâtiments, routes, rivières, voies ferrées et parcelles des couches. Ce qui est lu dans des orthophotos ou des scans géoréférencés est aussi ajouté. L&apos;archive est un dossier, créé au besoin. Relancez-le pour ajouter d&apos;autres régions ou d&apos;autres dates.</translation>
    </message>
    <message>
        <source>Orthophotos or georeferenced scans</source>
        <translation>Orthophotos ou scans géoréférencés</translation>
    </message>
    <message>
        <source>Locate a scan or traced features</source>
        <translation>Localiser un scan ou des entités tracées</translation>
    </message>
    <message>
        <source>Finds where a photo, a plan, or a tracing of roofs, parcels, roads or rivers lies, whatever its position, scale and heading. The result has the outline of each likely place, best first. Only a place marked as found is sure.</source>
        <translation>Trouve où se situe une photo, un plan ou un tracé de toits, de parcelles, de routes ou de rivières, quelles que soient sa position, son échelle et son orientation. Le résultat contient le contour de chaque lieu probable, le meilleur en premier. Seul un lieu marqué comme trouvé est sûr.</translation>
    </message>
    <message>
        <source>Writes a scan as a GeoTIFF. Give either an archive in which to find it, or a .points file. A tracing in the scan&apos;s pixels helps the search. If the place is not found for sure, nothing is written.</source>
        <translation>Écrit un scan en GeoTIFF. Indiquez soit une archive où le chercher, soit un fichier .points. Un tracé dans les pixels du scan aide la recherche. Si le lieu n&apos;est pas trouvé avec certitude, rien n&apos;est écrit.</translation>
    </message>
    <message>
        <source>Keep the border of the scan</source>
        <translation>Garder la bordure du scan</translation>
    </message>
    <message>
        <source>Search for the tracing alone</source>
        <translation>Chercher le tracé seul</translation>
    </message>
    <message>
        <source>Georeference a folder of scans</source>
        <translation>Géoréférencer un dossier de scans</translation>
    </message>
    <message>
        <source>Locates every scan of a folder, and writes a catalogue and a GeoTIFF for each that is found. A run that was stopped goes on where it was. The rest can be reviewed under Many Scans in the Locate dock.</source>
        <translation>Localise chaque scan d&apos;un dossier, puis écrit un catalogue et un GeoTIFF pour chacun de ceux qui sont trouvés. Une exécution arrêtée reprend là où elle en était. Les autres peuvent être examinés sous « Plusieurs scans », dans le panneau de localisation.</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Dossier de scans</translation>
    </message>
    <message>
        <source>Write GeoTIFFs</source>
        <translation>Écrire les GeoTIFF</translation>
    </message>
    <message>
        <source>Folder of results</source>
        <translation>Dossier des résultats</translation>
    </message>
    <message>
        <source>Scans found</source>
        <translation>Scans trouvés</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Read roads and roofs in a picture</source>
        <translation>Lire les routes et les toits d&apos;une image</translation>
    </message>
    <message>
        <source>Finds the roads, roofs, railways and water in a photo or a plan. The results lie where QGIS shows the picture.</source>
        <translation>Trouve les routes, toits, voies ferrées et eaux d&apos;une photo ou d&apos;un plan. Les résultats se situent là où QGIS affiche l&apos;image.</translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation>Type d&apos;image</translation>
    </message>
    <message>
        <source>Metres for a pixel</source>
        <translation>Mètres par pixel</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Ce qui a été lu</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>Features read</source>
        <translation>Entités lues</translation>
    </message>
</context>
<context>
    <name>relocus::plugin::Plugin</name>
    <message>
        <source>Finds where an old photo or map lies, and aligns sketch maps to metric layers</source>
        <translation>Trouve où se situe une photo ou une carte ancienne, et aligne des croquis sur des couches métriques</translation>
    </message>
    <message>
        <source>Locate a Scan</source>
        <translation>Localiser un scan</translation>
    </message>
    <message>
        <source>Align a Sketch</source>
        <translation>Aligner un croquis</translation>
    </message>
    <message>
        <source>Find Similar Areas</source>
        <translation>Trouver des secteurs similaires</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>The Relocus in %1 has been loaded already. To use this one instead, disable or remove that one, and restart QGIS.</source>
        <translation>Le Relocus de %1 est déjà chargé. Pour utiliser celui-ci à la place, désactivez ou supprimez l’autre, puis redémarrez QGIS.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignDock</name>
    <message>
        <source>Preview on the map</source>
        <translation>Aperçu sur la carte</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Aligner</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Appariements</translation>
    </message>
    <message>
        <source>Choose a sketch and the map layers that it shows a part of, then press Align. The sketch may have any heading and scale. You can also drop an SVG file or a photo here.</source>
        <translation>Choisissez un croquis et les couches de la carte dont il montre une partie, puis cliquez sur Aligner. L’orientation et l’échelle du croquis sont libres. Vous pouvez aussi déposer ici un fichier SVG ou une photo.</translation>
    </message>
    <message>
        <source>Try a Sample Sketch</source>
        <translation>Essayer un croquis d’exemple</translation>
    </message>
    <message>
        <source>Turn like the map</source>
        <translation>Orienter comme la carte</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Save the bent sketch and the matches, and add them to the project</source>
        <translation>Enregistrer le croquis déformé et les appariements, et les ajouter au projet</translation>
    </message>
    <message>
        <source>The sketch can be saved once it has one place on the map.</source>
        <translation>Le croquis pourra être enregistré dès qu’il aura un emplacement unique sur la carte.</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>Alignement…</translation>
    </message>
    <message>
        <source>Click the counterpart of %1 on the map to pin the pair. Shift adds another; Esc cancels.</source>
        <translation>Cliquez sur l’homologue de %1 sur la carte pour épingler la paire. Maj en ajoute un autre&#xa0;; Échap annule.</translation>
    </message>
    <message>
        <source>To correct a match, click the feature here, then its counterpart on the map.</source>
        <translation>Pour corriger un appariement, cliquez ici sur l’entité, puis sur son homologue sur la carte.</translation>
    </message>
    <message>
        <source>aligned sketch</source>
        <translation>croquis aligné</translation>
    </message>
    <message>
        <source>Save the Aligned Sketch</source>
        <translation>Enregistrer le croquis aligné</translation>
    </message>
    <message>
        <source>GeoPackage</source>
        <translation>GeoPackage</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>The aligned sketch is saved in %1.</source>
        <translation>Le croquis aligné est enregistré dans %1.</translation>
    </message>
    <message>
        <source>Sample village</source>
        <translation>Village d’exemple</translation>
    </message>
    <message>
        <source>Relocus: Align</source>
        <translation>Relocus&#xa0;: aligner</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignForm</name>
    <message>
        <source>sketch</source>
        <extracomment>A word in the name of a layer that marks it as a sketch.</extracomment>
        <translation>croquis</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Dessins SVG</translation>
    </message>
    <message>
        <source>An SVG file</source>
        <translation>Un fichier SVG</translation>
    </message>
    <message>
        <source>Search only the current extent of the map</source>
        <translation>Chercher seulement dans l’emprise actuelle de la carte</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Croquis</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Map layers</source>
        <translation>Couches de la carte</translation>
    </message>
    <message>
        <source>The first is the most accurate. The others use qualitative relations only.</source>
        <translation>La première est la plus précise. Les autres n’utilisent que des relations qualitatives.</translation>
    </message>
    <message>
        <source>Assign Types to Classes…</source>
        <translation>Attribuer les types aux classes…</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Graine aléatoire</translation>
    </message>
    <message>
        <source>The photo or scan of the paper</source>
        <translation>La photo ou le scan du papier</translation>
    </message>
    <message>
        <source>Optional: the scan that the sketch was traced from</source>
        <translation>Facultatif&#xa0;: le scan d’après lequel le croquis a été tracé</translation>
    </message>
    <message>
        <source>Coordinates of the sketch</source>
        <translation>Coordonnées du croquis</translation>
    </message>
    <message>
        <source>Coordinates of the map</source>
        <translation>Coordonnées de la carte</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignResult</name>
    <message>
        <source>Sketched points</source>
        <translation>Points du croquis</translation>
    </message>
    <message>
        <source>Sketched lines</source>
        <translation>Lignes du croquis</translation>
    </message>
    <message>
        <source>Sketched areas</source>
        <translation>Surfaces du croquis</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Matched points</source>
        <translation>Points appariés</translation>
    </message>
    <message>
        <source>Matched lines</source>
        <translation>Lignes appariées</translation>
    </message>
    <message>
        <source>Matched areas</source>
        <translation>Surfaces appariées</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Appariements</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Appariée</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglée</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteuse</translation>
    </message>
    <message>
        <source>Only in the sketch</source>
        <translation>Seulement dans le croquis</translation>
    </message>
    <message>
        <source>Sliver</source>
        <translation>Micro-polygone</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignReview</name>
    <message>
        <source>Pin a pair</source>
        <translation>Épingler une paire</translation>
    </message>
    <message>
        <source>Reject a pair</source>
        <translation>Rejeter une paire</translation>
    </message>
    <message>
        <source>Mark as not on the map</source>
        <translation>Indiquer comme absente de la carte</translation>
    </message>
    <message>
        <source>Reset a feature</source>
        <translation>Réinitialiser une entité</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ArchiveChooser</name>
    <message>
        <source>The archive holds these features already.</source>
        <translation>L’archive contient déjà ces entités.</translation>
    </message>
    <message>
        <source>Features added to the archive: %L1.</source>
        <translation>Entités ajoutées à l’archive&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archive</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open an archive&apos;s folder</source>
        <translation>Ouvrir le dossier d’une archive</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Construire…</translation>
    </message>
    <message>
        <source>Build an archive from the project&apos;s layers, or add to one</source>
        <translation>Construire une archive à partir des couches du projet, ou en compléter une</translation>
    </message>
    <message>
        <source>None yet: open or build one</source>
        <translation>Aucune&#xa0;: ouvrez-en ou construisez-en une</translation>
    </message>
    <message>
        <source>An archive is an index of vector maps, in which Relocus searches.</source>
        <translation>Une archive est un index de cartes vectorielles, dans lequel Relocus cherche.</translation>
    </message>
    <message>
        <source>Open an Archive&apos;s Folder</source>
        <translation>Ouvrir le dossier d’une archive</translation>
    </message>
    <message>
        <source>Building the archive</source>
        <translation>Construction de l’archive</translation>
    </message>
    <message>
        <source>Fine-Tune on This Archive…</source>
        <translation>Affiner sur cette archive…</translation>
    </message>
    <message>
        <source>Relocus will train its search on this archive&apos;s own maps, and index them anew if that helps. It takes about a minute, and longer for a large archive. Go on?</source>
        <translation>Relocus va entraîner sa recherche sur les cartes de cette archive, et les réindexer si cela l’améliore. Cela prend environ une minute, davantage pour une grande archive. Continuer&#xa0;?</translation>
    </message>
    <message>
        <source>Fine-Tune</source>
        <translation>Affiner</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>Fine-tuned: recall on simulated tracings rose from %L1 to %L2.</source>
        <translation>Affinage terminé&#xa0;: le rappel sur des tracés simulés est passé de %L1 à %L2.</translation>
    </message>
    <message>
        <source>Fine-tuning did not help, so the archive is unchanged.</source>
        <translation>L’affinage n’a rien amélioré&#xa0;; l’archive est donc inchangée.</translation>
    </message>
    <message>
        <source>%1 (features: %2)</source>
        <translation>%1 (entités&#xa0;: %2)</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ArchiveDialog</name>
    <message>
        <source>Build an Archive</source>
        <translation>Construire une archive</translation>
    </message>
    <message>
        <source>Layer or file</source>
        <translation>Couche ou fichier</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construire</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Assign Classes…</source>
        <translation>Attribuer des classes…</translation>
    </message>
    <message>
        <source>Lists the type values that Relocus does not know, so that you can say what they are</source>
        <translation>Liste les valeurs de type que Relocus ne connaît pas, pour que vous indiquiez ce qu’elles désignent</translation>
    </message>
    <message>
        <source>Archive folder</source>
        <translation>Dossier de l’archive</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>That archive exists; these maps are added to it.</source>
        <translation>Cette archive existe&#xa0;; ces cartes y seront ajoutées.</translation>
    </message>
    <message>
        <source>Reading the types</source>
        <translation>Lecture des types</translation>
    </message>
    <message>
        <source>Choose maps of the region in which your scans may lie: buildings, roads, rivers, railways or parcels. An orthophoto or a georeferenced scan will do too.</source>
        <translation>Choisissez des cartes de la région où vos scans peuvent se trouver : bâtiments, routes, rivières, voies ferrées ou parcelles. Une orthophoto ou un scan géoréférencé convient aussi.</translation>
    </message>
    <message>
        <source>A picture to read</source>
        <translation>Une image à lire</translation>
    </message>
    <message>
        <source>Add Maps</source>
        <translation>Ajouter des cartes</translation>
    </message>
    <message>
        <source>The project has no layer with a CRS. Add files, such as an OpenStreetMap extract.</source>
        <translation>Le projet n&apos;a aucune couche avec un SCR. Ajoutez des fichiers, par exemple un extrait d&apos;OpenStreetMap.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AreasDock</name>
    <message>
        <source>Graphs</source>
        <translation>Graphes</translation>
    </message>
    <message>
        <source>Similar Areas</source>
        <translation>Secteurs similaires</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Relocus: Areas</source>
        <translation>Relocus&#xa0;: secteurs</translation>
    </message>
</context>
<context>
    <name>relocus::ui::BatchPage</name>
    <message>
        <source>Write GeoTIFFs</source>
        <translation>Écrire les GeoTIFF</translation>
    </message>
    <message>
        <source>A file beside each scan</source>
        <translation>Un fichier à côté de chaque scan</translation>
    </message>
    <message>
        <source>The field that holds the name of each feature&apos;s scan</source>
        <translation>Le champ qui contient le nom du scan de chaque entité</translation>
    </message>
    <message>
        <source>Locate All</source>
        <translation>Tout localiser</translation>
    </message>
    <message>
        <source>Scans that were done in an earlier run are not searched again</source>
        <translation>Les scans traités lors d’une exécution précédente ne sont pas recherchés à nouveau</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Dossier des scans</translation>
    </message>
    <message>
        <source>Tracings</source>
        <translation>Tracés</translation>
    </message>
    <message>
        <source>Folder of results</source>
        <translation>Dossier des résultats</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Accepter (A)</translation>
    </message>
    <message>
        <source>The scan lies here. U takes a decision back.</source>
        <translation>Le scan se trouve ici. U annule une décision.</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Rejeter (R)</translation>
    </message>
    <message>
        <source>The scan does not lie here. U takes a decision back.</source>
        <translation>Le scan ne se trouve pas ici. U annule une décision.</translation>
    </message>
    <message>
        <source>Open (Enter)</source>
        <translation>Ouvrir (Entrée)</translation>
    </message>
    <message>
        <source>Add marks to this scan, or edit its control points</source>
        <translation>Ajouter des marques à ce scan, ou modifier ses points de contrôle</translation>
    </message>
    <message>
        <source>Reading the results</source>
        <translation>Lecture des résultats</translation>
    </message>
    <message>
        <source>Locating the scans</source>
        <translation>Localisation des scans</translation>
    </message>
    <message>
        <source>Writing the results</source>
        <translation>Écriture des résultats</translation>
    </message>
    <message>
        <source>Catalogue of scans</source>
        <translation>Catalogue des scans</translation>
    </message>
    <message>
        <source>Choose a folder of scans, and press Locate All. A tracing, such as a.geojson for a.jpg, helps its scan. The sample, under One Scan, brings such a folder.</source>
        <translation>Choisissez un dossier de scans et appuyez sur « Tout localiser ». Un tracé, tel que a.geojson pour a.jpg, aide son scan. L&apos;exemple, sous « Un scan », fournit un tel dossier.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>Époque</translation>
    </message>
</context>
<context>
    <name>relocus::ui::Dock</name>
    <message>
        <source>This project&apos;s work was saved by a newer Relocus. Update the plugin to open it.</source>
        <translation>Le travail de ce projet a été enregistré par un Relocus plus récent. Mettez l’extension à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The Relocus work saved in this project is damaged, and cannot be opened.</source>
        <translation>Le travail Relocus enregistré dans ce projet est endommagé et ne peut pas être ouvert.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ExportDialog</name>
    <message>
        <source>Cloud optimized (COG)</source>
        <translation>Optimisé pour le cloud (COG)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The address of the scan on your IIIF server</source>
        <translation>L’adresse du scan sur votre serveur IIIF</translation>
    </message>
    <message>
        <source>CRS</source>
        <translation>SCR</translation>
    </message>
    <message>
        <source>GeoTIFF</source>
        <translation>GeoTIFF</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Points de contrôle</translation>
    </message>
    <message>
        <source>Georeferencer points</source>
        <translation>Points du Géoréférenceur</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Emprise au sol</translation>
    </message>
    <message>
        <source>Marks on the map</source>
        <translation>Marques sur la carte</translation>
    </message>
    <message>
        <source>IIIF annotation</source>
        <translation>Annotation IIIF</translation>
    </message>
    <message>
        <source>These files exist. Replace them?</source>
        <translation>Ces fichiers existent. Les remplacer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphPainter</name>
    <message>
        <source>Feature %1</source>
        <translation>Entité %1</translation>
    </message>
    <message>
        <source>Normalised perimeter %L1</source>
        <translation>Périmètre normalisé %L1</translation>
    </message>
    <message>
        <source>Eccentricity %L1</source>
        <translation>Excentricité %L1</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphView</name>
    <message>
        <source>%1. Nodes: %2, edges: %3</source>
        <translation>%1. Nœuds&#xa0;: %2, arêtes&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphsPage</name>
    <message>
        <source>Remove a zone</source>
        <translation>Supprimer une zone</translation>
    </message>
    <message>
        <source>Points of Interest</source>
        <translation>Points d’intérêt</translation>
    </message>
    <message>
        <source>Finding points of interest</source>
        <translation>Recherche des points d’intérêt</translation>
    </message>
    <message>
        <source>Add zones</source>
        <translation>Ajouter des zones</translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation>Construction des graphes</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Other date</source>
        <translation>Autre date</translation>
    </message>
    <message>
        <source>The layers have no building, road or river in this zone.</source>
        <translation>Les couches n’ont ni bâtiment, ni route, ni cours d’eau dans cette zone.</translation>
    </message>
    <message>
        <source>%1% of the nodes have the same shape at both dates.</source>
        <translation>%1&#xa0;% des nœuds ont la même forme aux deux dates.</translation>
    </message>
    <message>
        <source>Choose the layers of another date to compare.</source>
        <translation>Choisissez les couches d’une autre date pour comparer.</translation>
    </message>
    <message>
        <source>Save the Graphs</source>
        <translation>Enregistrer les graphes</translation>
    </message>
    <message>
        <source>GeoPackage (*.gpkg)</source>
        <translation>GeoPackage (*.gpkg)</translation>
    </message>
    <message>
        <source>Saving the graphs</source>
        <translation>Enregistrement des graphes</translation>
    </message>
    <message>
        <source>Press Pick on Map and click a place. Its buildings, roads and rivers become a graph, by which the area can be recognised.</source>
        <translation>Cliquez sur Choisir sur la carte, puis sur un lieu. Ses bâtiments, routes et cours d’eau deviennent un graphe, qui permet de reconnaître le secteur.</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>The visible layers</source>
        <translation>Les couches visibles</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Arêtes</translation>
    </message>
    <message>
        <source>Zone size</source>
        <translation>Taille de zone</translation>
    </message>
    <message>
        <source>Pick on Map</source>
        <translation>Choisir sur la carte</translation>
    </message>
    <message>
        <source>Click to add a zone; right-click to remove one.</source>
        <translation>Cliquez pour ajouter une zone&#xa0;; un clic droit en supprime une.</translation>
    </message>
    <message>
        <source>By Class</source>
        <translation>Par classe</translation>
    </message>
    <message>
        <source>From Selection</source>
        <translation>Depuis la sélection</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Remove all zones</source>
        <translation>Supprimer toutes les zones</translation>
    </message>
    <message>
        <source>All Points of Interest</source>
        <translation>Tous les points d’intérêt</translation>
    </message>
    <message>
        <source>On a Grid</source>
        <translation>Selon une grille</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Add to Project…</source>
        <translation>Ajouter au projet…</translation>
    </message>
    <message>
        <source>Unknown Types…</source>
        <translation>Types inconnus…</translation>
    </message>
    <message>
        <source>This date</source>
        <translation>Cette date</translation>
    </message>
</context>
<context>
    <name>relocus::ui::LayerChooser</name>
    <message>
        <source>Choose layers</source>
        <translation>Choisir des couches</translation>
    </message>
    <message>
        <source>The field that says what a feature is, such as road or parcel</source>
        <translation>Le champ qui indique la nature d’une entité, par exemple route ou parcelle</translation>
    </message>
    <message>
        <source>The field with a feature&apos;s name. Names that agree count as evidence.</source>
        <translation>Le champ contenant le nom d’une entité. Des noms concordants comptent comme indice.</translation>
    </message>
    <message>
        <source>Type: automatic</source>
        <translation>Type&#xa0;: automatique</translation>
    </message>
    <message>
        <source>Name: automatic</source>
        <translation>Nom&#xa0;: automatique</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Type&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Whether the numbers are longitude and latitude, where that cannot be told</source>
        <translation>Indique si les nombres sont des longitudes et des latitudes, quand on ne peut pas le déduire</translation>
    </message>
</context>
<context>
    <name>relocus::ui::LocateDock</name>
    <message>
        <source>Relocus: Locate</source>
        <translation>Relocus&#xa0;: localiser</translation>
    </message>
    <message>
        <source>One Scan</source>
        <translation>Un scan</translation>
    </message>
    <message>
        <source>Many Scans</source>
        <translation>Plusieurs scans</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MapPointTool</name>
    <message>
        <source>Delete point</source>
        <translation>Supprimer le point</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Déplacer le point</translation>
    </message>
    <message>
        <source>The project has no coordinate reference system. Give it one.</source>
        <translation>Le projet n’a pas de système de coordonnées de référence. Attribuez-lui-en un.</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Ajouter un point</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MarkEditor</name>
    <message>
        <source>Change class</source>
        <translation>Changer de classe</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>Supprimer la marque</translation>
    </message>
    <message>
        <source>Name the Mark</source>
        <translation>Nommer la marque</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name mark</source>
        <translation>Nommer la marque</translation>
    </message>
    <message>
        <source>Add mark</source>
        <translation>Ajouter une marque</translation>
    </message>
    <message>
        <source>Tracing the outline</source>
        <translation>Tracé du contour</translation>
    </message>
    <message>
        <source>No closed outline lies round that spot. Draw it with the rectangle or polygon tool.</source>
        <translation>Aucun contour fermé n’entoure cet endroit. Dessinez-le avec l’outil rectangle ou polygone.</translation>
    </message>
    <message>
        <source>Move mark</source>
        <translation>Déplacer la marque</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MatchPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Croquis</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Reasons for and against the match</source>
        <translation>Raisons pour et contre l’appariement</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>This match is right: keep it, and go to the next</source>
        <translation>Cet appariement est juste&#xa0;: le garder et passer au suivant</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>This match is wrong: find another</source>
        <translation>Cet appariement est faux&#xa0;: en chercher un autre</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternatives</translation>
    </message>
    <message>
        <source>Pin it to another feature nearby</source>
        <translation>L’épingler à une autre entité proche</translation>
    </message>
    <message>
        <source>Not on Map</source>
        <translation>Absente de la carte</translation>
    </message>
    <message>
        <source>Only the sketch shows this feature</source>
        <translation>Seul le croquis montre cette entité</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Forget your choices for this feature</source>
        <translation>Oublier vos choix pour cette entité</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Show what speaks for and against this match</source>
        <translation>Afficher ce qui plaide pour et contre cet appariement</translation>
    </message>
    <message>
        <source>ignored as a sliver</source>
        <translation>ignorée (micro-polygone)</translation>
    </message>
    <message>
        <source>not on the map</source>
        <translation>absente de la carte</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>épinglée</translation>
    </message>
    <message>
        <source>%1, check</source>
        <translation>%1, à vérifier</translation>
    </message>
    <message>
        <source>Select a feature.</source>
        <translation>Sélectionnez une entité.</translation>
    </message>
    <message>
        <source>It has no counterpart on the map, and is placed among its neighbours.</source>
        <translation>Elle n’a pas d’homologue sur la carte, et est placée parmi ses voisines.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MatchTool</name>
    <message>
        <source>Match features</source>
        <translation>Apparier des entités</translation>
    </message>
</context>
<context>
    <name>relocus::ui::OverlayBar</name>
    <message>
        <source>Overlay</source>
        <translation>Superposition</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Balayage</translation>
    </message>
</context>
<context>
    <name>relocus::ui::Placement</name>
    <message>
        <source>Fitting</source>
        <translation>Ajustement</translation>
    </message>
</context>
<context>
    <name>relocus::ui::PlacesPanel</name>
    <message>
        <source>over 99%</source>
        <translation>plus de 99&#xa0;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>moins de 1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Only where the map is now</source>
        <translation>Seulement dans la vue actuelle de la carte</translation>
    </message>
    <message>
        <source>How sure the search is</source>
        <translation>Degré de certitude de la recherche</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>Localiser</translation>
    </message>
    <message>
        <source>Search the archive now. It is also searched whenever the marks change.</source>
        <translation>Chercher maintenant dans l’archive. La recherche est aussi relancée à chaque changement des marques.</translation>
    </message>
    <message>
        <source>Least metres a pixel</source>
        <translation>Minimum de mètres par pixel</translation>
    </message>
    <message>
        <source>Most metres a pixel</source>
        <translation>Maximum de mètres par pixel</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Narrow the search to a region or a range of scales</source>
        <translation>Restreindre la recherche à une région ou à une plage d’échelles</translation>
    </message>
    <message>
        <source>%1, confidence %2</source>
        <translation>%1, confiance %2</translation>
    </message>
    <message>
        <source>Check the scan on the map, then save the GeoTIFF.</source>
        <translation>Vérifiez le scan sur la carte, puis enregistrez le GeoTIFF.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Not yet sure: %1</source>
        <translation>Pas encore sûr&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trouvé</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Matching marks: %1 of %2, in %3</source>
        <translation>Marques appariées&#xa0;: %1 sur %2, dans %3</translation>
    </message>
    <message>
        <source>Read the picture, and not only the marks</source>
        <translation>Lire l&apos;image, et pas seulement les marques</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Arrêter la recherche</translation>
    </message>
    <message>
        <source>Control points from the picture: %1, in %2</source>
        <translation>Points de contrôle tirés de l&apos;image : %1, dans %2</translation>
    </message>
</context>
<context>
    <name>relocus::ui::PointsPanel</name>
    <message>
        <source>By how much a fit to the other points misses this one</source>
        <translation>L’écart entre ce point et un ajustement sur les autres points</translation>
    </message>
    <message>
        <source>By how much the fit misses this point. The arrows on the map are %1 times as long.</source>
        <translation>L’écart entre ce point et l’ajustement. Les flèches sur la carte sont %1 fois plus longues.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Residual (m)</source>
        <translation>Résidu (m)</translation>
    </message>
    <message>
        <source>Leave-one-out (m)</source>
        <translation>Validation croisée (m)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Contradictoire</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Enable point</source>
        <translation>Activer le point</translation>
    </message>
    <message>
        <source>Disable point</source>
        <translation>Désactiver le point</translation>
    </message>
    <message>
        <source>Automatic takes the simplest fit that the leave-one-out error supports</source>
        <translation>Le mode automatique retient l’ajustement le plus simple que justifie l’erreur de validation croisée</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Delete the Point (Del)</source>
        <translation>Supprimer le point (Suppr)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Read a .points file of QGIS&apos;s Georeferencer</source>
        <translation>Lire un fichier .points du Géoréférenceur de QGIS</translation>
    </message>
    <message>
        <source>Change fit</source>
        <translation>Changer d’ajustement</translation>
    </message>
    <message>
        <source>%1: residual %2 m, leave-one-out error %3 m.</source>
        <translation>%1&#xa0;: résidu de %2 m, erreur de validation croisée de %3 m.</translation>
    </message>
    <message>
        <source>%1: add points, so that the fit can be checked.</source>
        <translation>%1&#xa0;: ajoutez des points pour que l’ajustement puisse être vérifié.</translation>
    </message>
    <message>
        <source>No points yet. Choose a place, import points, or click a spot on the scan and then on the map.</source>
        <translation>Aucun point pour l’instant. Choisissez un lieu, importez des points, ou cliquez sur un endroit du scan puis de la carte.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ReadLayer</name>
    <message>
        <source>Strike out what was read</source>
        <translation>Rayer ce qui a été lu</translation>
    </message>
    <message>
        <source>Correct what was read</source>
        <translation>Corriger ce qui a été lu</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ReviewQueue</name>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Accepté</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejeté</translation>
    </message>
    <message>
        <source>Found (%1)</source>
        <translation>Trouvés (%1)</translation>
    </message>
    <message>
        <source>Unsure (%1)</source>
        <translation>Incertains (%1)</translation>
    </message>
    <message>
        <source>Not found (%1)</source>
        <translation>Non trouvés (%1)</translation>
    </message>
    <message>
        <source>Could not be read (%1)</source>
        <translation>Illisibles (%1)</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanFiles</name>
    <message>
        <source>From the Layer “%1”</source>
        <translation>Depuis la couche «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Save as a Tracing…</source>
        <translation>Enregistrer comme tracé…</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Retourner verticalement</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Delete marks</source>
        <translation>Supprimer les marques</translation>
    </message>
    <message>
        <source>Reading the tracing</source>
        <translation>Lecture du tracé</translation>
    </message>
    <message>
        <source>Import marks</source>
        <translation>Importer des marques</translation>
    </message>
    <message>
        <source>Open a Tracing</source>
        <translation>Ouvrir un tracé</translation>
    </message>
    <message>
        <source>Save the Marks as a Tracing</source>
        <translation>Enregistrer les marques comme tracé</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Flip marks</source>
        <translation>Retourner les marques</translation>
    </message>
    <message>
        <source>Import Control Points</source>
        <translation>Importer des points de contrôle</translation>
    </message>
    <message>
        <source>Georeferencer points</source>
        <translation>Points du Géoréférenceur</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>The file does not say which coordinate reference system its points are in.</source>
        <translation>Le fichier n’indique pas le système de coordonnées de référence de ses points.</translation>
    </message>
    <message>
        <source>Import points</source>
        <translation>Importer des points</translation>
    </message>
    <message>
        <source>Save the GeoTIFF</source>
        <translation>Enregistrer le GeoTIFF</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Save What Was Read…</source>
        <translation>Enregistrer ce qui a été lu…</translation>
    </message>
    <message>
        <source>Restore What Was Struck Out</source>
        <translation>Rétablir ce qui a été rayé</translation>
    </message>
    <message>
        <source>Restore what was read</source>
        <translation>Rétablir ce qui a été lu</translation>
    </message>
    <message>
        <source>Keep the Border</source>
        <translation>Garder la bordure</translation>
    </message>
    <message>
        <source>Keep the border</source>
        <translation>Garder la bordure</translation>
    </message>
    <message>
        <source>Save What Was Read</source>
        <translation>Enregistrer ce qui a été lu</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanImage</name>
    <message>
        <source>Reading the scan</source>
        <translation>Lecture du scan</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanPage</name>
    <message>
        <source>Open a Scan</source>
        <translation>Ouvrir un scan</translation>
    </message>
    <message>
        <source>The scan&apos;s file has changed since it was marked. Check that the marks and points still lie right.</source>
        <translation>Le fichier du scan a changé depuis qu’il a été marqué. Vérifiez que les marques et les points sont toujours bien placés.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Your edited control points are kept. Choose a place to replace them.</source>
        <translation>Vos points de contrôle modifiés sont conservés. Choisissez un lieu pour les remplacer.</translation>
    </message>
    <message>
        <source>Choose place</source>
        <translation>Choisir un lieu</translation>
    </message>
    <message>
        <source>Now click the same spot on the map. Esc cancels.</source>
        <translation>Cliquez maintenant au même endroit sur la carte. Échap annule.</translation>
    </message>
    <message>
        <source>Drag a point here or on the map. Click a spot here to add one.</source>
        <translation>Faites glisser un point ici ou sur la carte. Cliquez ici pour en ajouter un.</translation>
    </message>
    <message>
        <source>Open a Scan…</source>
        <translation>Ouvrir un scan…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Control Points</source>
        <translation>Points de contrôle</translation>
    </message>
    <message>
        <source>Save GeoTIFF…</source>
        <translation>Enregistrer le GeoTIFF…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>A COG, another CRS, the control points, the footprint, the marks or a IIIF annotation</source>
        <translation>Un COG, un autre SCR, les points de contrôle, l’emprise au sol, les marques ou une annotation IIIF</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Accept this place and fit for the batch, and go back to Many Scans</source>
        <translation>Accepter ce lieu et cet ajustement pour le lot, et revenir à Plusieurs scans</translation>
    </message>
    <message>
        <source>Mark neighbouring roofs, about %1 by a click or %2 by their outlines, and any roads or rivers.</source>
        <translation>Marquez des toits voisins, environ %1 d’un clic ou %2 par leur contour, ainsi que les routes ou cours d’eau.</translation>
    </message>
    <message>
        <source>Open or build an archive above, and it is searched for this scan.</source>
        <translation>Ouvrez ou créez une archive ci-dessus, et ce scan y sera cherché.</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Lecture de l&apos;image</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Where is this photo or map?&lt;/h3&gt;&lt;p&gt;1. Above, open an archive, or build one from maps of the region.&lt;/p&gt;&lt;p&gt;2. Open the scan, or drop it here.&lt;/p&gt;&lt;p&gt;3. Relocus reads it and finds its place. If it is not sure, mark a few roofs or roads.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Où se trouve cette photo ou cette carte ?&lt;/h3&gt;&lt;p&gt;1. Ci-dessus, ouvrez une archive, ou créez-en une à partir de cartes de la région.&lt;/p&gt;&lt;p&gt;2. Ouvrez le scan, ou déposez-le ici.&lt;/p&gt;&lt;p&gt;3. Relocus le lit et trouve son emplacement. S&apos;il n&apos;en est pas sûr, marquez quelques toits ou routes.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanPane</name>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Click the middle of each roof. Drag to pan; the wheel zooms.</source>
        <translation>Cliquez au milieu de chaque toit. Faites glisser pour vous déplacer&#xa0;; la molette zoome.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Click both ends of one wall, then the opposite wall.</source>
        <translation>Cliquez aux deux extrémités d’un mur, puis sur le mur opposé.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>Click each corner; right-click to finish.</source>
        <translation>Cliquez sur chaque angle&#xa0;; un clic droit termine.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Click along the middle of the line; right-click to finish.</source>
        <translation>Cliquez le long de l’axe de la ligne&#xa0;; un clic droit termine.</translation>
    </message>
    <message>
        <source>Trace Outline</source>
        <translation>Tracer le contour</translation>
    </message>
    <message>
        <source>On a drawn map, click inside an outline to have it traced.</source>
        <translation>Sur une carte dessinée, cliquez à l’intérieur d’un contour pour le faire tracer.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Drag a mark or its corner. Delete removes it; F2 names it.</source>
        <translation>Faites glisser une marque ou l’un de ses angles. Suppr la supprime&#xa0;; F2 la nomme.</translation>
    </message>
    <message>
        <source>Show the Whole Scan (Home)</source>
        <translation>Afficher tout le scan (Début)</translation>
    </message>
    <message>
        <source>Turn the View</source>
        <translation>Pivoter la vue</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>What the mark shows. The keys 1 to 9 choose it too.</source>
        <translation>Ce que montre la marque. Les touches 1 à 9 permettent aussi de le choisir.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Delete the Mark (Del)</source>
        <translation>Supprimer la marque (Suppr)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Show What Was Read</source>
        <translation>Afficher ce qui a été lu</translation>
    </message>
    <message>
        <source>This was read in the picture. Delete strikes it out; drag it to correct it.</source>
        <translation>Ceci a été lu dans l&apos;image. Suppr le raye ; faites-le glisser pour le corriger.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanView</name>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
</context>
<context>
    <name>relocus::ui::SimilarPage</name>
    <message>
        <source>Similarity %L1</source>
        <translation>Similarité %L1</translation>
    </message>
    <message>
        <source>The same place</source>
        <translation>Le même lieu</translation>
    </message>
    <message>
        <source>Most like %1, then %2</source>
        <translation>Ressemble surtout à %1, puis à %2</translation>
    </message>
    <message>
        <source>Only other places</source>
        <translation>Seulement d’autres lieux</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>Modèles (*.model)</translation>
    </message>
    <message>
        <source>The built-in model</source>
        <translation>Le modèle intégré</translation>
    </message>
    <message>
        <source>Find Similar Areas</source>
        <translation>Trouver des secteurs similaires</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Classer par</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>The zone that is chosen under Graphs</source>
        <translation>La zone choisie sous Graphes</translation>
    </message>
    <message>
        <source>Finding similar areas</source>
        <translation>Recherche de secteurs similaires</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Reconstruire</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Pick one under Graphs.</source>
        <translation>Choisissez-en une sous Graphes.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::SketchView</name>
    <message>
        <source>The sketch</source>
        <translation>Le croquis</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TaskRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>An unknown error occurred.</source>
        <translation>Une erreur inconnue s’est produite.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TrainPage</name>
    <message>
        <source>The built-in model needs no training. To suit a model to your own maps, choose their layers under Graphs, at one date or two, and press Train.</source>
        <translation>Le modèle intégré n’a pas besoin d’entraînement. Pour adapter un modèle à vos propres cartes, choisissez leurs couches sous Graphes, à une ou deux dates, et cliquez sur Entraîner.</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Perte (à minimiser)</translation>
    </message>
    <message>
        <source>map@5 on zones set aside (higher is better)</source>
        <translation>map@5 sur les zones de validation (à maximiser)</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>Modèles (*.model)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stopped. Resume carries on from the last whole epoch.</source>
        <translation>Arrêté. Reprendre repart de la dernière époque complète.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Époques</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Enregistrer le modèle</translation>
    </message>
    <message>
        <source>A file or a stopped run of that name exists. Replace it?</source>
        <translation>Un fichier ou un entraînement interrompu porte déjà ce nom. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Reading the layers…</source>
        <translation>Lecture des couches…</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>Entraînement d’un modèle</translation>
    </message>
    <message>
        <source>Saved the model of epoch %1, with map@5 %L2. It is now chosen under Similar Areas.</source>
        <translation>Modèle de l’époque %1 enregistré, avec un map@5 de %L2. Il est maintenant choisi sous Secteurs similaires.</translation>
    </message>
    <message>
        <source>Epoch %1: loss %L2, map@5 %L3</source>
        <translation>Époque %1&#xa0;: perte %L2, map@5 %L3</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TypeDialog</name>
    <message>
        <source>Assign Classes</source>
        <translation>Attribuer des classes</translation>
    </message>
    <message>
        <source>Type value</source>
        <translation>Valeur de type</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Entités</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Say what these type values stand for. Your choices are saved with the project.</source>
        <translation>Indiquez ce que désignent ces valeurs de type. Vos choix sont enregistrés avec le projet.</translation>
    </message>
</context>
</TS>
